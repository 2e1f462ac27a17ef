library: protobuf
url: https://protobuf.dev
language: python
priority: 70
build_seconds: {fixed: 0.3, per_field: 0}
prebuilt: true
schemas: [schema.proto]
compiles_proto: true
generate:
  # A file may import other languages' features, for which the package has no modules.
  - command: >-
      mkdir -p protos &&
      tools/bin/protoc @protos.txt -Itools/include tools/include/google/protobuf/*_features.proto
      --python_out=protos && touch protos.done
    inputs: [protos.txt, schema.proto]
    outputs: [protos.done]
rows:
  - {name: protobuf, standard: protobuf, untyped: true, data_sets: [suite, realistic, columnar]}
