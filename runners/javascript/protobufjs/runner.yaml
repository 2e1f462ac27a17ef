library: protobuf.js
url: https://github.com/protobufjs/protobuf.js
language: javascript
priority: 90
schemas: [schema.proto]
compiles_proto: true
rows:
  - {name: protobufjs, standard: protobuf, untyped: true}
