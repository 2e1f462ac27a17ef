library: Python's json
url: https://docs.python.org/3/library/json.html
language: python
priority: 100
build_seconds: {fixed: 0.3, per_field: 0}
prebuilt: true
rows:
  - {name: json, standard: json, untyped: true}
