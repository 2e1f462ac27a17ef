library: ciborium
url: https://github.com/enarx/ciborium
language: rust
with:
  crates: [ciborium, serde, serde_bytes]
  derive: [serde::Serialize, serde::Deserialize]
  style: named
  bytes: serde_bytes
  untyped: source/untyped.rs
rows:
  - {name: ciborium, standard: cbor, untyped: true}
