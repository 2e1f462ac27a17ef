library: bincode
url: https://crates.io/crates/bincode
language: rust
priority: 80
with:
  crates: [bincode]
  derive: [bincode::Encode, bincode::Decode]
rows:
  - {name: bincode, standard: custom}
