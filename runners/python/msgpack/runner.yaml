library: msgpack-python
url: https://github.com/msgpack/msgpack-python
language: python
priority: 60
build_seconds: {fixed: 0.3, per_field: 0}
prebuilt: true
rows:
  - {name: msgpack, standard: msgpack, untyped: true}
