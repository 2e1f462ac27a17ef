library: Simple Binary Encoding
url: https://github.com/aeron-io/simple-binary-encoding
language: java
build_seconds: {fixed: 4, per_field: 0.01}
schemas: [schema.xml.in]
flags: --add-opens=java.base/jdk.internal.misc=ALL-UNNAMED
generate:
  - command: >-
      sdk/../scripts/setup/cpp-toolchain.sh &&
      x86_64-conda-linux-gnu-g++ -E -P -undef -x c schema.xml.in -o schema.xml &&
      rm -rf generated &&
      sdk/jvm/tool.sh sbe-tool -cp "$(realpath tools)/jars/sbe-tool/*"
      --add-opens java.base/jdk.internal.misc=ALL-UNNAMED
      -Dsbe.output.dir=generated uk.co.real_logic.sbe.SbeTool schema.xml &&
      touch generated.done
    inputs: [schema.xml.in]
    outputs: [generated.done]
rows:
  - name: sbe
    standard: sbe
    data_sets: [columnar]
    untyped: true
    lacks:
      map: SBE has no maps
      union: SBE has no unions
      empty_record: an SBE group has at least one field
    wraps:
      absent: &optional an optional value as a group of none or one
      nullable: *optional
      enum: an enum as its number
