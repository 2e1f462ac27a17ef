# C libraries, and Python for nanopb's generator. The core's environment has GCC and Jansson.
channels:
  - conda-forge
  - nodefaults
dependencies:
  - json-c=0.18
  - msgpack-c=6.1.0
  - protobuf=7.35.1
  - python=3.12
