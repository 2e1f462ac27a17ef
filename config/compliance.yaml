# docs/compliance.md explains these. `comply --config FILE` overrides any of them.
compliance:
  # Public suites to read when --suite is not given: absolute, or relative to the checkout.
  suite_folders: []
  # The time that a library has for one case. ADIOS2 waits 5 s for a missing file before it refuses.
  case_seconds: 15
  # The reference rows of each format, the strictest reader first.
  referees:
    json: [yyjson, boost-json, simdjson]
    yaml: [libfyaml, yaml-cpp]
    toml: [tomlplusplus]
    cbor: [libcbor, jsoncons-cbor, nlohmann-cbor]
    msgpack: [msgpack-cxx, jsoncons-msgpack, nlohmann-msgpack]
    bson: [libbson, jsoncons-bson]
    protobuf: [protobuf]
