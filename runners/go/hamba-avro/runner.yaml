library: hamba/avro
url: https://github.com/hamba/avro
language: go
with: {dialect: avro}
build_seconds: {fixed: 2, per_field: 0.002}
schemas: [schema.avsc]
rows:
  - {name: hamba-avro, standard: avro, untyped: true}
