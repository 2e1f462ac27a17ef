library: fxamacker/cbor
url: https://github.com/fxamacker/cbor
language: go
with: {dialect: cbor}
build_seconds: {fixed: 2, per_field: 0.002}
rows:
  - {name: fxamacker-cbor, standard: cbor, untyped: true}
