library: protobuf-java
url: https://protobuf.dev
language: java
priority: 80
build_seconds: {fixed: 4, per_field: 0.01}
schemas: [schema.proto]
compiles_proto: true
with:
  # The cases of proto3 JSON need JsonFormat.
  untyped_jars: protobuf-java-util
generate:
  - command: source/codegen.sh
    inputs: [protos.txt, schema.proto, source/codegen.sh]
    outputs: [codegen.done]
rows:
  - {name: protobuf-java, standard: protobuf, untyped: true}
