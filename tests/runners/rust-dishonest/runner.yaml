library: rust-dishonest
url: https://example.org/dishonest
language: rust
with:
  crates: [postcard, serde]
  derive: [serde::Serialize, serde::Deserialize]
rows:
  - {name: honest, standard: custom}
  - {name: caches-in-prepare, standard: custom}
  - {name: returns-a-stored-result, standard: custom}
  - {name: drops-a-field, standard: custom}
  - {name: borrows, standard: custom}
  - {name: memoizes-reads, standard: custom}
  - {name: caches-last-read, standard: custom}
  - {name: caches-output-pieces, standard: custom}
  - {name: defers-parsing, standard: custom}
  - {name: returns-its-input, standard: custom}
