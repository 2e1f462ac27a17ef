# How every C++ runner is built and started. All rows get these, and a run records them.
name: C++
version: [bin/x86_64-conda-linux-gnu-g++, --version]
compiler: x86_64-conda-linux-gnu-g++
# For the host's CPU: simdjson's On-Demand API, for one, falls back to scalar code otherwise.
# A runner holds a whole data set in one file, which would use up GCC's allowance for inlining.
flags: -std=c++23 -O3 -march=native -DNDEBUG --param=inline-unit-growth=300
compile_on_demand: true
environment:
  # glibc would move these thresholds as it goes, and large payloads would measure that history.
  # Huge pages, where the kernel grants them, lay a pool out in the caches alike in every launch.
  GLIBC_TUNABLES: "glibc.malloc.mmap_threshold=33554432:glibc.malloc.trim_threshold=1073741824\
    :glibc.malloc.hugetlb=1"
scrubbed:
  # The per-thread cache would hand blocks back unscrubbed, and huge pages slow the search.
  GLIBC_TUNABLES: "glibc.malloc.mmap_threshold=33554432:glibc.malloc.trim_threshold=1073741824\
    :glibc.malloc.perturb=165:glibc.malloc.tcache_count=0"
command: [runner]
counting_command: [runner-counting]
built: [runner]
sources: [.cpp, .hpp, .c, .h]
