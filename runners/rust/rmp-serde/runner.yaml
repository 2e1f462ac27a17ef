library: rmp-serde
url: https://github.com/3Hren/msgpack-rust
language: rust
priority: 70
with:
  crates: [rmp-serde, serde, serde_bytes, rmpv]
  derive: [serde::Serialize, serde::Deserialize]
  style: named
  bytes: serde_bytes
  untyped: source/untyped.rs
rows:
  - {name: rmp-serde, standard: msgpack, untyped: true}
