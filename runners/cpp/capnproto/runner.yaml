library: Cap'n Proto
url: https://capnproto.org
language: cpp
build_seconds: {fixed: 3, per_field: 0.05}
prebuilt: true
needs:
  header: capnp/message.h
  remedy: install capnproto 1.5 from conda-forge
link: -lcapnpc -lcapnp -lkj
generate:
  - command: library/bin/capnp compile -Ilibrary/include -olibrary/bin/capnpc-c++ schema.capnp
    inputs: [schema.capnp]
    outputs: [schema.capnp.h]
    compile: [schema.capnp.c++]
rows:
  - name: capnproto
    offers: [view]
    standard: capnp
    data_sets: [suite, realistic, columnar, graph, tensor]
    versions: [encoding]
    untyped: true
    wraps: &wraps
      nested: nested containers in wrapper structs
      map: a map as a list of key-value structs
  - name: capnproto-packed
    standard: capnp
    encoding: capnp-packed
    versions: [packed]
    untyped: true
    wraps: *wraps
