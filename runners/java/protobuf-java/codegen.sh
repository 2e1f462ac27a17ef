#!/usr/bin/env bash
# In a build directory: runs protoc on the files of protos.txt.
set -euo pipefail
shopt -s globstar
rm -rf generated
mkdir generated

# Generated code refers to the class of every import, and protobuf-java has none for this one.
extra_files=()
if grep -rqsF google/protobuf/cpp_features.proto own; then
  extra_files=(-Itools/include google/protobuf/cpp_features.proto)
fi
protoc @protos.txt "${extra_files[@]}" --java_out=generated

# Java cannot refer to the unnamed package from another, so its classes move to serbench_proto.
for file in generated/**/*.java; do
  if grep -q '^package ' "$file"; then
    sed -i '0,/^package .*;/s//& import serbench_proto.*;/' "$file"
  else
    sed -i '1i package serbench_proto;' "$file"
  fi
done
touch codegen.done
