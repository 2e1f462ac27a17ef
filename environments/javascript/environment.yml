# Node's long-term release, and the last protoc that has the JavaScript generator built in.
channels:
  - conda-forge
  - nodefaults
dependencies:
  - libprotobuf=3.20.3
  - nodejs=24.16.0
