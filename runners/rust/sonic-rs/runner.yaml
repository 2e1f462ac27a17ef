library: sonic-rs
url: https://github.com/cloudwego/sonic-rs
language: rust
with:
  crates: [sonic-rs, serde, base64]
  derive: [serde::Serialize, serde::Deserialize]
  style: named
  bytes: base64_text
  untyped: language/serde/untyped.rs
rows:
  - {name: sonic-rs, standard: json, untyped: true}
