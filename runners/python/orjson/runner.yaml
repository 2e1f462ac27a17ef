library: orjson
url: https://github.com/ijl/orjson
language: python
priority: 90
build_seconds: {fixed: 0.3, per_field: 0}
prebuilt: true
rows:
  - name: orjson
    standard: json
    data_sets: [suite, realistic, columnar]
    untyped: true
    reference_rank: 1
