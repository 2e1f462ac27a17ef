library: Protobuf-ES
url: https://github.com/bufbuild/protobuf-es
language: javascript
schemas: [schema.proto]
compiles_proto: true
generate:
  - command: node --preserve-symlinks --preserve-symlinks-main language/shared/compile-protos.js
    inputs: [protos.txt, schema.proto, language/shared/compile-protos.js]
    outputs: [descriptors.binpb]
rows:
  - {name: protobuf-es, standard: protobuf, untyped: true}
