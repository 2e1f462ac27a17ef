# Go, and protoc for the protobuf row. sonic compiles its codecs only under the versions of Go that
# it knows, and its row refuses to start under any other.
channels:
  - conda-forge
  - nodefaults
dependencies:
  - go-nocgo=1.26.3
  - libprotobuf=7.35.1
