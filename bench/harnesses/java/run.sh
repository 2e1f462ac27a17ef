#!/usr/bin/env bash
# run.sh POOL_FILE [JMH_ARGUMENT...] | --build: JMH on three Java rows, called plainly.
set -euo pipefail
here=$(dirname "$(realpath "$0")")
root=$(realpath "$here/../../..")
# shellcheck source=bench/harnesses/jvm/jmh.sh
source "$root/bench/harnesses/jvm/jmh.sh"

libraries jackson kryo protobuf-java
if stale; then
  protoc -I "$root/bench/fairness/plain" --java_out="$out" document.proto
  compile_benchmarks "$out/pb/Proto.java" "$here"/*.java
fi
measure "$@"
