library: Apache Arrow
url: https://github.com/apache/arrow
language: cpp
build_seconds: {fixed: 7, per_field: 0.1}
prebuilt: true
environment: arrow
link: -lparquet -larrow
rows:
  - name: arrow-ipc
    standard: arrow
    data_sets: [columnar, tensor]
    offers: [view]
    untyped: true
    lacks: &unconverted
      map: the adapter makes no column of maps
      union: the adapter makes no column of unions
      empty_record: a record with no fields has no column
  - name: arrow-parquet
    standard: parquet
    data_sets: [columnar]
    untyped: true
    lacks: *unconverted
  - name: arrow-parquet-zstd
    standard: parquet
    data_sets: [columnar]
    untyped: true
    lacks: *unconverted
  - name: arrow-orc
    standard: orc
    data_sets: [columnar]
    untyped: true
    lacks: &unconverted_in_orc
      map: the adapter makes no column of maps
      union: the adapter makes no column of unions
      empty_record: a record with no fields has no column
      u64: ORC has no unsigned integers
  - name: arrow-orc-zstd
    standard: orc
    data_sets: [columnar]
    untyped: true
    lacks: *unconverted_in_orc
