library: Simple Binary Encoding
url: https://github.com/aeron-io/simple-binary-encoding
language: cpp
build_seconds: {fixed: 4, per_field: 0.05}
environment: sbe
schemas: [schema.xml.in]
generate:
  - command: >-
      x86_64-conda-linux-gnu-g++ -E -P -undef -x c schema.xml.in -o schema.xml &&
      library/bin/java -XX:TieredStopAtLevel=1 -cp 'library/share/sbe/*'
      --add-opens java.base/jdk.internal.misc=ALL-UNNAMED
      -Dsbe.target.language=CPP -Dsbe.output.dir=codecs uk.co.real_logic.sbe.SbeTool schema.xml &&
      printf '#include "%s"\n' codecs/*/*.h > codecs.hpp &&
      library/bin/jar xf library/share/sbe/sbe-tool.jar META-INF/MANIFEST.MF &&
      sed -n 's/^Implementation-Version: \([0-9.]*\).*/#define SBE_TOOL_VERSION "\1"/p'
      META-INF/MANIFEST.MF >> codecs.hpp
    inputs: [schema.xml.in]
    outputs: [codecs.hpp]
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
