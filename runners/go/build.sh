#!/usr/bin/env bash
# Builds ./runner in a build directory, which is the module's root. Arguments are for `go build`.
set -euo pipefail
# shellcheck source=runners/go/toolchain.sh
source language/toolchain.sh
use_go tools shared

# Compiles the files of protos.txt into one package each, whatever their `go_package` says, and
# writes the conversions between their messages and the domain types.
compile_protos() {
  local arguments=(-I. schema.proto) options=module=serbench index=0 file
  [[ ! -f protos.txt ]] || mapfile -t arguments <protos.txt
  # These come with protoc, but the Go module has no package for them.
  for file in google/protobuf/{cpp,java}_features.proto; do
    ! grep -qrsF "$file" own || arguments+=("$file")
  done
  for file in "${arguments[@]:1}"; do
    options+=",M$file=serbench/protos/p$((++index));p$index"
  done
  go build -o protoc-gen-conversions ./language/generate/protobuf
  protoc --plugin=protoc-gen-go="$(go tool -n protoc-gen-go)" --go_out=. --go_opt="$options" \
    --plugin=./protoc-gen-conversions --conversions_out=. --conversions_opt="$options" \
    "${arguments[@]}"
  # Go would skip a file with a name such as _a.pb.go or a_windows.pb.go.
  for file in protos/*/*.go; do
    mv "$file" "${file%/*}/messages$((++index)).go"
  done
}

# Two builds at once would each compile the packages that neither finds in the cache.
exec 9>shared/lock
flock 9

cp tools/pins/go.mod tools/pins/go.sum .
rm -rf program protos
mkdir program
cp source/*.go program
go run ./language/generate <schema.json >program/generated.go
if [[ -f protos.txt ]] || grep -qs '^message' schema.proto; then
  compile_protos
fi
go build "$@" -o runner ./program
echo runner: source/ source/*.go sdk/go/*/ sdk/go/*/*.go language/generate/{,*/}*.go ./schema.* \
  >runner.d
