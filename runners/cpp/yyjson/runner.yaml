library: yyjson
url: https://github.com/ibireme/yyjson
language: cpp
priority: 30
dom: true
build_seconds: {fixed: 1.7, per_field: 0.14}
prebuilt: true
needs:
  header: yyjson.h
  remedy: install libyyjson-dev 0.12, or put a copy's prefix in CMAKE_PREFIX_PATH
link: -lyyjson
rows:
  - name: yyjson
    standard: json
    data_sets: [suite, realistic, columnar, graph]
    untyped: true
    reference_rank: 1
