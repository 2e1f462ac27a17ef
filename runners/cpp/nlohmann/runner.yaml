library: nlohmann/json
url: https://github.com/nlohmann/json
language: cpp
priority: 100
streams: true
dom: true
build_seconds: {fixed: 15, per_type: 1.8, per_field: 0.14}
needs:
  header: nlohmann/json.hpp
  remedy: install nlohmann_json 3.12, or put a copy's prefix in CMAKE_PREFIX_PATH
flags: -DJSON_USE_IMPLICIT_CONVERSIONS=0
rows:
  - {name: nlohmann-json, standard: json, untyped: true, stream_opt_in: true}
  - {name: nlohmann-cbor, standard: cbor, untyped: true, reference_rank: 3, stream_opt_in: true}
  - {name: nlohmann-msgpack, standard: msgpack, untyped: true, reference_rank: 3}
  - {name: nlohmann-bson, standard: bson, untyped: true}
  - {name: nlohmann-ubjson, standard: ubjson, untyped: true, stream_opt_in: true}
