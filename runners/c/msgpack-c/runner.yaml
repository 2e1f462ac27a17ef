library: msgpack-c
url: https://github.com/msgpack/msgpack-c/tree/c_master
language: c
prebuilt: true
environment: c
needs: {header: msgpack.h}
cmake: [-DMSGPACK_BUILD_EXAMPLES=OFF]
link: -lmsgpack-c
rows:
  - {name: msgpack-c, standard: msgpack, untyped: true}
