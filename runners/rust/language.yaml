name: Rust
toolchain: rust
version: [bin/rustc, --version]
# For the host's CPU, as simd-json and sonic-rs ask. One unit lets LLVM see a whole crate at once.
flags: -C opt-level=3 -C target-cpu=native -C codegen-units=1 -C panic=abort
environment:
  # Rust allocates through glibc, so these are C++'s settings, for the same reasons.
  GLIBC_TUNABLES: "glibc.malloc.mmap_threshold=33554432:glibc.malloc.trim_threshold=1073741824\
    :glibc.malloc.hugetlb=1"
scrubbed:
  # The per-thread cache would hand blocks back unscrubbed, and huge pages slow the search.
  GLIBC_TUNABLES: "glibc.malloc.mmap_threshold=33554432:glibc.malloc.trim_threshold=1073741824\
    :glibc.malloc.perturb=165:glibc.malloc.tcache_count=0"
command: [runner]
counting_command: [/usr/bin/env, LD_PRELOAD=./counting.so, ./runner]
built: [runner]
sources: [.rs]
spelling:
  timestamp: i64
  bool: bool
  i32: i32
  i64: i64
  u64: u64
  f32: f32
  f64: f64
  string: String
  bytes: Bytes
  list: Vec<{}>
  map: BTreeMap<String, {}>
  optional: Option<{}>
