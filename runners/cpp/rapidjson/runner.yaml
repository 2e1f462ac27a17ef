library: RapidJSON
url: https://github.com/Tencent/rapidjson
language: cpp
priority: 80
streams: true
dom: true
build_seconds: {fixed: 4.8, per_field: 0.2}
needs:
  header: rapidjson/document.h
  remedy: install RapidJSON, or put a copy's prefix in CMAKE_PREFIX_PATH
generate:
  - command: >-
      printf '#define RAPIDJSON_PACKAGE_VERSION "%s"\n'
      "$(ls library/conda-meta 2>/dev/null | sed -n 's/^rapidjson-\([^-]*\)-.*/\1/p')" > version.hpp
    outputs: [version.hpp]
rows:
  - {name: rapidjson, standard: json, untyped: true, stream_opt_in: true}
