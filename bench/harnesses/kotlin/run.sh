#!/usr/bin/env bash
# run.sh POOL_FILE [JMH_ARGUMENT...] | --build: JMH on three Kotlin rows, called plainly.
set -euo pipefail
here=$(dirname "$(realpath "$0")")
root=$(realpath "$here/../../..")
# shellcheck source=bench/harnesses/jvm/jmh.sh
source "$root/bench/harnesses/jvm/jmh.sh"

libraries kotlinx-serialization kotlinx-protobuf
if stale; then
  kotlin=$tools/jvm/libexec/kotlin/lib
  "$root/sdk/jvm/tool.sh" kotlinc -Dkotlin.colors.enabled=false \
    -cp "$kotlin/kotlin-compiler.jar" \
    org.jetbrains.kotlin.cli.jvm.K2JVMCompiler -no-stdlib -no-reflect -jvm-target 25 \
    -Xplugin="$kotlin/kotlinx-serialization-compiler-plugin.jar" \
    -cp "$class_path" -d "$out/classes" "$here"/*.kt >&2
  compile_benchmarks "$here"/*.java
fi
measure "$@"
