library: jsoncons
url: https://github.com/danielaparker/jsoncons
language: cpp
streams: true
dom: true
build_seconds: {fixed: 35, per_type: 2, per_field: 0.2}
needs:
  header: jsoncons/json.hpp
  remedy: install libjsoncons-dev 1.5, or put a copy's prefix in CMAKE_PREFIX_PATH
rows:
  - {name: jsoncons-json, standard: json, untyped: true}
  - {name: jsoncons-cbor, standard: cbor, untyped: true, reference_rank: 2}
  - {name: jsoncons-msgpack, standard: msgpack, untyped: true, reference_rank: 2}
  - {name: jsoncons-bson, standard: bson, untyped: true, reference_rank: 2}
  - {name: jsoncons-ubjson, standard: ubjson, untyped: true}
