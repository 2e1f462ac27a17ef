library: libcbor
url: https://github.com/PJK/libcbor
language: cpp
dom: true
build_seconds: {fixed: 1.8, per_field: 0.14}
prebuilt: true
needs:
  header: cbor.h
  remedy: install libcbor 0.10, or put a copy's prefix in CMAKE_PREFIX_PATH
cmake: [-DWITH_EXAMPLES=OFF]
link: -lcbor
rows:
  - {name: libcbor, standard: cbor, untyped: true, reference_rank: 1}
