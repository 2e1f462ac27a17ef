library: Jansson
url: https://github.com/akheron/jansson
language: c
priority: 80
prebuilt: true
needs:
  header: jansson.h
  remedy: install Jansson 2.14 or later, or put a copy's prefix in CMAKE_PREFIX_PATH
cmake: [-DJANSSON_WITHOUT_TESTS=ON, -DJANSSON_EXAMPLES=OFF, -DJANSSON_BUILD_DOCS=OFF]
link: -ljansson
dom: true
rows:
  - name: jansson
    standard: json
    untyped: true
    lacks: {nul_in_key: Jansson reads no key with a NUL}
    wraps: {u64: u64 as the signed integer with the same bits}
