library: FlatBuffers
url: https://flatbuffers.dev/flexbuffers/
language: python
build_seconds: {fixed: 0.3, per_field: 0}
prebuilt: true
rows:
  - name: flexbuffers
    standard: flatbuffers
    encoding: flexbuffers
    versions: [flexbuffers]
    untyped: true
    lacks: {nul_in_key: a FlexBuffers key ends at NUL}
