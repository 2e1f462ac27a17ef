# How every Python runner is started. docs/languages/python.md gives the reasons.
name: Python
toolchain: python
version: [bin/python, --version]
flags: -s -X pycache_prefix=shared/bytecode
environment:
  PYTHONPATH: sdk/python
  # As for C++: glibc would move these thresholds as it goes.
  GLIBC_TUNABLES: glibc.malloc.mmap_threshold=33554432:glibc.malloc.trim_threshold=1073741824
  OMP_NUM_THREADS: "1"
  OPENBLAS_NUM_THREADS: "1"
  ARROW_IO_THREADS: "1"
scrubbed:
  SERBENCH_SCRUBBED: "1"
  PYTHONMALLOC: malloc
  ARROW_DEFAULT_MEMORY_POOL: system
  GLIBC_TUNABLES: glibc.malloc.perturb=165:glibc.malloc.tcache_count=0
command: [library/bin/python, $flags, -m, serbench]
built: [data_types.py, convert.py, schema.avsc, schema.proto, source, sdk/python]
sources: [.py]
sampling:
  launch_per: data_set
  windows: 3
  window_ms: 1
  pass_ms: 2
  operation_ms: 4.5
  # The interpreter settles within a few calls. The cap leaves room for the slowest rows' passes.
  warm_up_ms: 500
  settle_ms: 4
