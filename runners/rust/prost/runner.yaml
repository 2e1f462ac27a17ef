library: prost
url: https://github.com/tokio-rs/prost
language: rust
priority: 90
schemas: [schema.proto]
compiles_proto: true
with:
  crates: [prost]
  modules: [protos, conversions]
generate:
  - command: >-
      language/crates.sh generator 0 '' prost-build prost-types heck &&
      rustc --edition 2024 @generator/arguments -C linker=x86_64-conda-linux-gnu-cc
      -C link-arg=-fuse-ld=mold -C strip=debuginfo source/generate.rs -o generator/run &&
      generator/run
    inputs:
      - conversions.in
      - features.txt
      - library/Cargo.lock
      - protos.txt
      - schema.proto
      - source/generate.rs
    outputs: [protos/mod.rs, conversions.rs]
rows:
  - {name: prost, standard: protobuf, versions: [proto2, proto3], untyped: true}
