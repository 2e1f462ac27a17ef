library: gld-kiln
url: https://leo-gan.github.io/gld-kiln-python/
language: python
build_seconds: {fixed: 0.3, per_field: 0}
prebuilt: true
rows:
  - name: gld-kiln
    standard: kiln
    untyped: true
    wraps: {enum: an enum as its symbol, union: a union as a struct with one field set}
