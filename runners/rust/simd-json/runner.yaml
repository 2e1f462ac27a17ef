library: simd-json
url: https://github.com/simd-lite/simd-json
language: rust
with:
  crates: [simd-json, serde, base64]
  derive: [serde::Serialize, serde::Deserialize]
  style: named
  bytes: base64_text
  untyped: language/serde/untyped.rs
rows:
  - {name: simd-json, standard: json, untyped: true}
