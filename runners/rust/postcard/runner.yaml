library: postcard
url: https://github.com/jamesmunns/postcard
language: rust
with:
  crates: [postcard, serde, serde_bytes]
  derive: [serde::Serialize, serde::Deserialize]
  bytes: serde_bytes
rows:
  - {name: postcard, standard: custom}
