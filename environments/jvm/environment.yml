# The toolchain of the Java and Kotlin runners. set-up.sh adds the libraries.
channels:
  - conda-forge
  - nodefaults
dependencies:
  - openjdk=25.0.2
  - kotlin=2.3.20
  - maven=3.9.16
  # For protoc, which must be the release of protobuf-java in jars.txt.
  - libprotobuf=7.35.1
