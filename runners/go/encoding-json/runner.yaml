library: encoding/json
url: https://pkg.go.dev/encoding/json
language: go
priority: 100
with: {dialect: json}
build_seconds: {fixed: 2, per_field: 0.002}
rows:
  - {name: encoding-json, standard: json, untyped: true, reference_rank: 1}
