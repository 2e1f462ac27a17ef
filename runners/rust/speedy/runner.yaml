library: speedy
url: https://github.com/koute/speedy
language: rust
with:
  crates: [speedy]
  derive: [speedy::Readable, speedy::Writable]
rows:
  - {name: speedy, standard: custom}
