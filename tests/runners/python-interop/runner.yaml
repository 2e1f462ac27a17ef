# Rows that disagree about their bytes, each in one way. No shipped row has the standard `bond`, so
# its cases build no reference decoder.
library: python-interop
url: https://example.org
language: python
rows:
  - {name: plain, standard: bond, untyped: true}
  - {name: rounds-floats, standard: bond, untyped: true}
  - {name: rejects-nul, standard: bond, untyped: true}
  - {name: positional, standard: bond}
  - {name: hex-bytes, standard: bond, wraps: {bytes: bytes as hex text}}
  - {name: text-id, standard: bond}
  - {name: shortest-floats, standard: bond, untyped: true}
  - {name: other-version, standard: bond, untyped: true}
  - {name: crashes, standard: bond}
  - {name: cannot-write, standard: bond}
  - {name: cbor-plain, standard: cbor, untyped: true}
  - {name: cbor-packed, standard: cbor}
  - {name: json-lenient, standard: json, untyped: true}
