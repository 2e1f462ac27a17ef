library: msgpack-cxx
url: https://github.com/msgpack/msgpack-c/tree/cpp_master
language: cpp
priority: 60
streams: true
build_seconds: {fixed: 4, per_field: 0.13}
needs:
  header: msgpack.hpp
  remedy: install msgpack-cxx 7, or put a copy's prefix in CMAKE_PREFIX_PATH
flags: -DMSGPACK_NO_BOOST
rows:
  - name: msgpack-cxx
    standard: msgpack
    data_sets: [suite, realistic, columnar, graph, tensor]
    stream_opt_in: true
    untyped: true
    reference_rank: 1
