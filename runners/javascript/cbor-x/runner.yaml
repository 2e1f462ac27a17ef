library: cbor-x
url: https://github.com/kriszyp/cbor-x
language: javascript
rows:
  - {name: cbor-x, standard: cbor, untyped: true}
