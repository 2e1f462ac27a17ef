library: Apache Avro C
url: https://github.com/apache/avro/tree/main/lang/c
language: cpp
build_seconds: {fixed: 2, per_field: 0.06}
prebuilt: true
needs:
  header: avro.h
  remedy: install libavro-dev 1.12, or put a copy's prefix in CMAKE_PREFIX_PATH
# The static library spares us the compressors of the container format, which is not timed.
link: -l:libavro.a -ljansson
generate:
  # The headers hold no version.
  - command: >-
      sed -n 's/^Version: \(.*\)/#define AVRO_C_VERSION "\1"/p'
      $(find library/lib*/ -maxdepth 3 -name avro-c.pc -print -quit) </dev/null > version.hpp
    outputs: [version.hpp]
rows:
  - name: avro-c
    standard: avro
    data_sets: [suite, realistic, columnar]
    untyped: true
