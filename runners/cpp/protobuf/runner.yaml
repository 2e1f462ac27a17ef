library: protobuf
url: https://protobuf.dev
language: cpp
priority: 90
streams: true
build_seconds: {fixed: 7, per_field: 0.15}
prebuilt: true
needs:
  header: google/protobuf/message.h
  remedy: install libprotobuf 7.35 from conda-forge
flags: -DPROTOBUF_USE_DLLS -Iprotos
link: $(PKG_CONFIG_PATH=library/lib/pkgconfig pkg-config --libs-only-l protobuf)
schemas: [schema.proto]
compiles_proto: true
rows:
  - name: protobuf
    standard: protobuf
    data_sets: [suite, realistic, columnar, graph, tensor]
    untyped: true
    reference_rank: 1
  - {name: protobuf-fresh, standard: protobuf, untyped: true}
  - {name: protobuf-arena, standard: protobuf, untyped: true}
