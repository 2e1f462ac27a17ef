library: cbor2
url: https://github.com/agronholm/cbor2
language: python
build_seconds: {fixed: 0.3, per_field: 0}
prebuilt: true
rows:
  - {name: cbor2, standard: cbor, untyped: true}
