library: fastavro
url: https://github.com/fastavro/fastavro
language: python
build_seconds: {fixed: 0.3, per_field: 0}
prebuilt: true
schemas: [schema.avsc]
rows:
  - {name: fastavro, standard: avro, untyped: true, data_sets: [suite, realistic, columnar]}
