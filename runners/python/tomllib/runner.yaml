library: Python's tomllib
url: https://docs.python.org/3/library/tomllib.html
language: python
build_seconds: {fixed: 0.3, per_field: 0}
prebuilt: true
rows:
  - {name: tomllib, standard: toml, untyped: true}
