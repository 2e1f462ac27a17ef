library: encoding/gob
url: https://pkg.go.dev/encoding/gob
language: go
priority: 80
with: {dialect: gob}
build_seconds: {fixed: 2, per_field: 0.002}
rows:
  - {name: gob, standard: custom}
