library: google-protobuf
url: https://github.com/protocolbuffers/protobuf-javascript
language: javascript
schemas: [schema.proto]
compiles_proto: true
generate:
  - command: node --preserve-symlinks --preserve-symlinks-main language/shared/compile-protos.js
    inputs: [protos.txt, schema.proto, language/shared/compile-protos.js]
    outputs: [descriptors.binpb]
rows:
  - {name: google-protobuf, standard: protobuf, versions: [proto2, proto3], untyped: true}
