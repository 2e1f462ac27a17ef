library: Apache Arrow
url: https://arrow.apache.org/docs/python/
language: python
build_seconds: {fixed: 0.3, per_field: 0}
prebuilt: true
environment: python-arrays
rows:
  - name: pyarrow-ipc
    standard: arrow
    data_sets: [columnar, tensor]
    offers: [view]
    untyped: true
    lacks: &unconverted
      union: PyArrow makes no column of unions from Python's values
      empty_record: a record with no fields has no column
  - name: pyarrow-parquet
    standard: parquet
    data_sets: [columnar]
    untyped: true
    lacks: *unconverted
  - name: pyarrow-parquet-zstd
    standard: parquet
    data_sets: [columnar]
    untyped: true
    lacks: *unconverted
  - name: pyarrow-orc
    standard: orc
    data_sets: [columnar]
    untyped: true
    lacks: &unconverted_in_orc
      union: PyArrow makes no column of unions from Python's values
      empty_record: a record with no fields has no column
      u64: ORC has no unsigned integers
  - name: pyarrow-orc-zstd
    standard: orc
    data_sets: [columnar]
    untyped: true
    lacks: *unconverted_in_orc
