library: avsc
url: https://github.com/mtth/avsc
language: javascript
schemas: [schema.avsc]
rows:
  - {name: avsc, standard: avro, untyped: true}
