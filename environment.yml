# The toolchain, the core's libraries and the libraries under test.
channels:
  - conda-forge
  - nodefaults
dependencies:
  # tools
  - gxx_linux-64=15.3
  - sysroot_linux-64=2.34
  - cmake=4.4
  - ninja=1.13
  - ccache=4.14
  - mold=2.40
  - pkg-config=0.29
  # the core, its tests and bench/
  - benchmark=1.9.5
  - cli11=2.7
  - fmt=12.2
  - gtest=1.17
  - indicators=2.3
  - inja=3.5
  - libiconv=1.18
  - rapidcheck=2023.4.13
  - simdutf=8.2
  - xxhash=0.8
  - zlib=1.3
  - zstd=1.5.7
  # under test; the core also uses Boost, libfyaml, nlohmann_json, simdjson, toml++ and yaml-cpp
  - capnproto=1.5.0
  - cereal=1.3.2
  - flatbuffers=25.12.19
  - jansson=2.15
  - jsoncpp=1.9.8
  - libboost-devel=1.90.0
  - libbson=1.23.2
  - libcbor=0.10.2
  - libfyaml=0.9.6
  - libprotobuf=7.35.1
  - libthrift=0.22.0
  - msgpack-cxx=7.0.0
  - nlohmann_json=3.12.0
  - rapidjson=1.1.0.post20250205
  - simdjson=4.6.11
  - thrift-compiler=0.22.0
  - toml11=4.4.0
  - tomlplusplus=3.3.0
  - yaml-cpp=0.8.0
