library: minicbor
url: https://github.com/twittner/minicbor
language: rust
with:
  crates: [minicbor]
  derive: [minicbor::Encode, minicbor::Decode]
  style: indexed
  bytes: minicbor::bytes
  untyped: source/untyped.rs
rows:
  - name: minicbor
    standard: cbor
    untyped: true
    wraps:
      enum: an enum as its number
      union: a union as an array of its member's number and value
      absent: an absent field as null; if it may also be null, its value in an array of one
