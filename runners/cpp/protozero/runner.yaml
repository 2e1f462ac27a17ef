library: protozero
url: https://github.com/mapbox/protozero
language: cpp
build_seconds: {fixed: 2, per_field: 0.2}
needs:
  header: protozero/pbf_reader.hpp
  remedy: install libprotozero-dev 1.8, or put a copy's prefix in CMAKE_PREFIX_PATH
compiles_proto: true
rows:
  - name: protozero
    standard: protobuf
    versions: [proto2, proto3]
    untyped: true
    lacks: {proto_groups: protozero has no groups}
