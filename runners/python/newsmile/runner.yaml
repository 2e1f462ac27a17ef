library: newsmile
url: https://pypi.org/project/newsmile/
language: python
build_seconds: {fixed: 0.3, per_field: 0}
prebuilt: true
rows:
  - name: newsmile
    standard: smile
    untyped: true
    wraps: {bytes: bytes as Base64 text, u64: u64 as the signed integer with the same bits}
