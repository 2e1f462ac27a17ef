library: msgspec
url: https://github.com/jcrist/msgspec
language: python
build_seconds: {fixed: 0.3, per_field: 0}
prebuilt: true
rows:
  - {name: msgspec-json, standard: json, untyped: true, reference_rank: 2}
  - name: msgspec-msgpack
    standard: msgpack
    data_sets: [suite, realistic, columnar]
    untyped: true
