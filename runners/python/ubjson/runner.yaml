library: py-ubjson
url: https://github.com/Iotic-Labs/py-ubjson
language: python
build_seconds: {fixed: 0.3, per_field: 0}
rows:
  - {name: py-ubjson, standard: ubjson, untyped: true}
