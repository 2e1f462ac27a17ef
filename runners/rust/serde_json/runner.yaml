library: serde_json
url: https://github.com/serde-rs/json
language: rust
priority: 100
with:
  crates: [serde_json, serde, base64]
  derive: [serde::Serialize, serde::Deserialize]
  style: named
  bytes: base64_text
  untyped: language/serde/untyped.rs
rows:
  - {name: serde_json, standard: json, untyped: true, reference_rank: 1}
