library: google.golang.org/protobuf
url: https://github.com/protocolbuffers/protobuf-go
language: go
priority: 90
with: {dialect: protobuf}
build_seconds: {fixed: 2, per_field: 0.002}
schemas: [schema.proto]
compiles_proto: true
rows:
  - {name: protobuf, standard: protobuf, untyped: true}
