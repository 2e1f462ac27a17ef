library: goccy/go-json
url: https://github.com/goccy/go-json
language: go
with: {dialect: json}
build_seconds: {fixed: 2, per_field: 0.002}
rows:
  - {name: goccy-json, standard: json, untyped: true}
