library: vmihailenco/msgpack
url: https://github.com/vmihailenco/msgpack
language: go
priority: 70
with: {dialect: msgpack}
build_seconds: {fixed: 2, per_field: 0.002}
rows:
  - {name: vmihailenco-msgpack, standard: msgpack, untyped: true}
