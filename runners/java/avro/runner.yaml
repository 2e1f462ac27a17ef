library: Apache Avro
url: https://avro.apache.org
language: java
build_seconds: {fixed: 2.5, per_field: 0.01}
schemas: [schema.avsc]
# Avro logs through SLF4J, which would warn at each launch that it has no provider.
flags: -Dslf4j.internal.verbosity=ERROR
rows:
  - {name: avro, standard: avro, untyped: true}
