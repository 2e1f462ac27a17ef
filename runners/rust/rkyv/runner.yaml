library: rkyv
url: https://rkyv.org
language: rust
with:
  crates: [rkyv]
  derive: [rkyv::Archive, rkyv::Serialize, rkyv::Deserialize]
  modules: [archived]
rows:
  - {name: rkyv, standard: custom}
