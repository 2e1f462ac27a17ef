library: nanopb
url: https://jpa.kapsi.fi/nanopb/
language: c
priority: 70
prebuilt: true
environment: c
schemas: [schema.proto]
compiles_proto: true
flags: -DPB_ENABLE_MALLOC -Iprotos -idirafter library/include/nanopb
link: -lprotobuf-nanopb
rows:
  - name: nanopb
    standard: protobuf
    versions: [proto2, proto3]
    untyped: true
    lacks:
      nul_in_key: &nul nanopb's strings end at a NUL
      nul_in_text: *nul
      proto_groups: nanopb has no groups
      proto_large_numbers: without PB_FIELD_32BIT, nanopb's field numbers end at 65,535
      proto_required: its adapter cannot write required fields
