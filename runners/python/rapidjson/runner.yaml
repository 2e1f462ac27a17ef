library: python-rapidjson
url: https://github.com/python-rapidjson/python-rapidjson
language: python
build_seconds: {fixed: 0.3, per_field: 0}
prebuilt: true
rows:
  - {name: python-rapidjson, standard: json, untyped: true}
