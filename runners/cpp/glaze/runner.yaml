library: glaze
url: https://github.com/stephenberry/glaze
language: cpp
build_per_type: true
build_seconds: {fixed: 12, per_field: 0.4}
needs:
  header: glaze/json/read.hpp
  remedy: install libglaze-dev 9, or put a copy's prefix in CMAKE_PREFIX_PATH
rows:
  - {name: glaze-json, standard: json, untyped: true}
  - {name: glaze-beve, standard: custom}
  - name: glaze-cbor
    standard: cbor
    untyped: true
    wraps:
      list: lists of numbers as RFC 8746 typed arrays
      array: lists of numbers as RFC 8746 typed arrays
  - {name: glaze-msgpack, standard: msgpack, untyped: true}
