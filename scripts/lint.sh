#!/usr/bin/env bash
# Checks formatting and runs the linters. Arguments pick among: format dashboard core runners
# languages. A language is skipped if its linter has passed with the same input files, unless
# --every-row is given. --update-baselines records the linters that pass.
set -euo pipefail
root=$(dirname "$(dirname "$(realpath "$0")")")
# shellcheck source=scripts/setup/launcher.sh
source "$root/scripts/setup/launcher.sh"
cd "$root"

set_up
provide_conda lint "$root/scripts/lint-environment.yml"
linters=$tools/lint/bin

sources() {
  git ls-files -z --cached --others --exclude-standard -- "$@"
}

names() {
  basename --multiple "$@" | paste -sd,
}

# Reads pairs of lines: a directory that holds the flags, and a file.
tidy() {
  xargs -d '\n' -n 2 -P "$(nproc)" "$linters/clang-tidy" --quiet \
    --config-file="$root/.clang-tidy" --extra-arg=-Qunused-arguments \
    --extra-arg=--gcc-toolchain="$tools/conda" \
    --extra-arg=--sysroot="$tools/conda/x86_64-conda-linux-gnu/sysroot" -p 2>&1 |
    sed '/ warnings\? generated\.$/d'
}

lint_format() {
  sources '*.cpp' '*.hpp' | xargs -0 "$linters/clang-format" --dry-run -Werror
  "$linters/ruff" format --quiet --check
  "$linters/ruff" check --quiet
  sources '*.sh' serbench .ci/run | xargs -0 "$linters/shellcheck" --external-sources
}

lint_dashboard() {
  scripts/dashboard.sh lint
}

# Each of CMake's targets is one unity file, so its headers are parsed once.
lint_core() {
  build release serbench plain-schemas
  sed -n 's/^ *"file": "\(.*\)",\?$/\1/p' "$state/release/compile_commands.json" |
    while read -r file; do
      printf '%s\n' "$state/release" "$file"
    done | tidy
}

# Lists, for tidy, the sources of the runner in whose build directory it is called.
runner_files() {
  local command own='source/.*'
  ninja --quiet generated >&2
  command=$(ninja -t commands -s adapter.o)
  command=${command#ccache * }
  # A manifest's flags are shell words.
  eval "printf '%s\n' ${command% -MD *}" >compile_flags.txt
  # The SDK's sources are the same for all, so one runner stands for them.
  [[ $PWD != */custom-binary-* ]] || own='source/.*|sdk/.*|transfer'
  ninja -t inputs runner-counting | grep -E "^($own)\.cpp$" | while read -r file; do
    printf '%s\n' "$PWD" "$PWD/$file"
  done
}

# lay_out CACHE OPTION...: with no compiler to call, the core only writes the build directories.
lay_out() {
  SERBENCH_CACHE=$1 CCACHE_DISABLE=1 CCACHE_COMPILER=false \
    "$state/release/serbench" audit "${@:2}" >/dev/null
}

# tidy_adapters CACHE ADAPTER...: each runner once, for one small type if it has such a build.
tidy_adapters() {
  local cache=$1 adapter manifest directory
  for adapter in "${@:2}"; do
    manifest=$(dirname "$adapter")/runner.yaml
    directory=$(find "$cache" -name source -lname "$root/$(dirname "$manifest")" -printf '%h\n' |
      awk '/-custom-[0-9a-f]*$/ || !first {first = $0} END {print first}')
    [[ -n $directory ]] || fail "$manifest cannot be linted; see ./serbench doctor"
    (cd "$directory" && runner_files)
  done | tidy
}

lint_c_runners() {
  build release serbench
  local cache=$state/lint-c
  rm -rf "$cache"
  lay_out "$cache" --lang c --type tests/runners/note.yaml
  tidy_adapters "$cache" runners/c/*/adapter.cpp
}

lint_runners() {
  build release serbench
  local cache=$state/lint adapter
  rm -rf "$cache"
  lay_out "$cache" --lang cpp --type tests/runners/note.yaml
  # One at a time, because test runners may have rows of the same name.
  for adapter in tests/runners/*/adapter.cpp; do
    lay_out "$cache" --lang cpp --type tests/runners/note.yaml --runner "$(dirname "$adapter")" \
      --serializer "$(basename "$(dirname "$adapter")")"
  done
  lay_out "$cache" --lang cpp --n 1 --data-set "$(names types/*/)" \
    --serializer "$(names runners/cpp/*/)"
  tidy_adapters "$cache" runners/cpp/*/adapter.cpp tests/runners/*/adapter.cpp

  # The reader of Parquet files is built on first use too, against the same Arrow.
  printf '%s\n' -std=c++23 "-I$root/src" "-I$root/sdk/include" "-isystem$tools/arrow/include" \
    >"$cache/compile_flags.txt"
  printf '%s\n' "$cache" "$root/src/programs/parquet_reader/main.cpp" | tidy
}

lint_languages() {
  local script language inputs_hash record status=0
  provide_conda pytest "$root/tests/environment.yml"
  for script in scripts/lint/*.sh; do
    language=$(basename "$script" .sh)
    record=scripts/lint/passed/$language.sha256
    inputs_hash=$(PYTHONPATH=tests/cli "$tools/pytest/bin/python" -B \
      tests/rows/language_inputs.py "$language")
    if ! $rerun && grep -qsxF "$inputs_hash" "$record"; then
      echo "lint: skipped $language, which has passed with the same input files" >&2
    elif ! "$script"; then
      status=1
    elif $update; then
      mkdir -p "$(dirname "$record")"
      echo "$inputs_hash" >"$record"
    fi
  done
  return "$status"
}

parts=() rerun=false update=false
for argument in "$@"; do
  case $argument in
  --every-row) rerun=true ;;
  --update-baselines) update=true ;;
  *) parts+=("$argument") ;;
  esac
done
((${#parts[@]} > 0)) || parts=(format dashboard core runners languages)
for part in "${parts[@]}"; do
  [[ $(type -t "lint_$part") == function ]] ||
    fail "expected format, dashboard, core, runners or languages, got '$part'"
  echo "lint: $part" >&2
  "lint_$part"
done
