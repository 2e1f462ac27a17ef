library: sonic
url: https://github.com/bytedance/sonic
language: go
with: {dialect: json}
build_seconds: {fixed: 2, per_field: 0.002}
rows:
  - {name: sonic, standard: json, untyped: true}
