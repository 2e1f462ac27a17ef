library: pyhocon
url: https://github.com/chimpler/pyhocon
language: python
build_seconds: {fixed: 0.3, per_field: 0}
prebuilt: true
rows:
  - name: pyhocon
    standard: hocon
    # A document of `realistic` would take minutes.
    data_sets: [suite]
    untyped: true
    wraps: {bytes: bytes as Base64 text}
