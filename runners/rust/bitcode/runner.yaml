library: bitcode
url: https://github.com/SoftbearStudios/bitcode
language: rust
with:
  crates: [bitcode]
  derive: [bitcode::Encode, bitcode::Decode]
rows:
  - {name: bitcode, standard: custom}
