library: FlatBuffers
url: https://flatbuffers.dev
language: cpp
priority: 50
build_seconds: {fixed: 4, per_type: 2, per_field: 0.18}
needs:
  header: flatbuffers/flatbuffers.h
  remedy: install flatbuffers 25.12 from conda-forge
cmake: [-DFLATBUFFERS_BUILD_TESTS=OFF]
link: -lflatbuffers
generate:
  - command: library/bin/flatc --cpp --scoped-enums schema.fbs
    inputs: [schema.fbs]
    outputs: [schema_generated.h]
rows:
  - name: flatbuffers
    offers: [view]
    lacks: {link: "an offset only points forward, so it can share a record but cannot close a ring"}
    standard: flatbuffers
    data_sets: [suite, realistic, columnar, graph, tensor]
    versions: [tables, file-identifier]
    untyped: true
    wraps:
      nested: nested containers in wrapper tables
      map: a map as a sorted vector of key-value tables
      union: a union as a table with one field set
  - name: flexbuffers
    standard: flatbuffers
    encoding: flexbuffers
    versions: [flexbuffers]
    lacks: {nul_in_key: a FlexBuffers key ends at NUL}
    untyped: true
