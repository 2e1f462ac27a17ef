library: Apache Thrift
url: https://github.com/apache/thrift
language: cpp
build_seconds: {fixed: 5, per_type: 2, per_field: 0.11}
prebuilt: true
needs:
  header: thrift/Thrift.h
  remedy: install libthrift and thrift-compiler 0.22
flags: -Isource
link: -lthrift
generate:
  # The compiler writes no source file for a schema without fields.
  - command: >-
      tools/bin/thrift -out .
      --gen cpp:templates,moveable_types,no_default_operators,no_ostream_operators schema.thrift
      && touch schema_types.cpp
    inputs: [schema.thrift]
    outputs: [schema_types.h, schema_types.tcc]
    compile: [schema_types.cpp]
rows:
  - {name: thrift-binary, standard: thrift, encoding: binary, versions: [binary], untyped: true}
  - {name: thrift-compact, standard: thrift, encoding: compact, versions: [compact], untyped: true}
