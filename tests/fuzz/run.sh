#!/usr/bin/env bash
# run.sh [SECONDS [TARGET...]]: fuzzes each target in turn under ASan and UBSan, for 120 seconds
# unless told. Its corpus, its log and an input that fails stay in .serbench/fuzz/TARGET.
set -euo pipefail
root=$(dirname "$(dirname "$(dirname "$(realpath "$0")")")")
# shellcheck source=scripts/setup/launcher.sh
source "$root/scripts/setup/launcher.sh"
here=$root/tests/fuzz
seconds=${1:-120}
[[ $seconds =~ ^[1-9][0-9]*$ ]] || fail "usage: tests/fuzz/run.sh [SECONDS [TARGET...]]"
targets=("${@:2}")
((${#targets[@]} > 0)) || targets=(wire requests replies cases text)

value="sdk/src/value sdk/src/wire"
support="$value $(echo src/support/{files,json,names,paths,yaml}) src/platform/interrupt"
declare -A sources=(
  [wire]=$value
  [requests]=$value
  [replies]="$support src/platform/scratch src/model/schema src/datasets/part
    $(echo src/protocol/{channel,launch,private_errors,runner_client})"
  [cases]="$support src/model/schema src/datasets/fidelity src/catalog/standards
    $(echo src/compliance/{case_file,values})"
  [text]="$support src/results/csv src/support/csv_row src/input/path"
)

# As one translation unit, so that the headers are parsed once.
compile() {
  local source flags=(-fsanitize={fuzzer,address,undefined} --gcc-toolchain="$tools/conda"
    --sysroot="$tools/conda/x86_64-conda-linux-gnu/sysroot" --no-default-config)
  for source in ${sources[$1]} "tests/fuzz/$1"; do
    echo "#include \"$source.cpp\""
  done >unity.cpp
  ccache "$tools/fuzz/bin/clang++-22" "${flags[@]}" -std=c++23 -O1 -g1 -ffunction-sections \
    -fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS -I"$root" -I"$root/src" \
    -I"$root/sdk/include" -isystem "$tools/conda/include" -c unity.cpp
  "$tools/fuzz/bin/clang++-22" "${flags[@]}" unity.o -o fuzzer -fuse-ld=mold \
    -Wl,--gc-sections,-rpath,"$tools/conda/lib" -L"$tools/conda/lib" \
    -lfmt -lsimdutf -lxxhash -lyaml-cpp
}

# A seed is a line, with printf's escapes.
plant_seeds() {
  local line number=0
  while IFS= read -r line; do
    number=$((number + 1))
    printf %b "$line" >"corpus/seed-$number"
  done <"$here/seeds/$1.txt"
}

set_up
provide_conda fuzz "$here/environment.yml"
status=0
for target in "${targets[@]}"; do
  [[ -v sources[$target] ]] || fail "there is no target $target; there are: ${!sources[*]}"
  mkdir -p "$state/fuzz/$target/corpus"
  cd "$state/fuzz/$target"
  compile "$target"
  plant_seeds "$target"
  if ./fuzzer -max_total_time="$seconds" -max_len=2048 -timeout=20 corpus 2>log; then
    echo "$target: $(tail -n 1 log)"
  else
    echo "$target: failed; see $PWD/log"
    status=1
  fi
done
exit "$status"
