#!/usr/bin/env bash
# commands.sh LARGE_RUN: times each command on a small and a large input, once everything that it
# needs is built and checked. LARGE_RUN comes from `run --mode full`. See docs/measurements.md.
set -euo pipefail
root=$(dirname "$(dirname "$(realpath "$0")")")
# shellcheck source=scripts/setup/launcher.sh
source "$root/scripts/setup/launcher.sh"
[[ -e ${1:-}/run.json ]] || fail "usage: bench/commands.sh LARGE_RUN"
large_run=$(realpath "$1")

set_up
provide_conda bench "$root/bench/environment.yml"
build release serbench bench-large-file
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"
export SERBENCH_LOGS=$work/logs
ln -s "$root/serbench" .
ln -s "$large_run" full-run

"$state/release/bench-large-file" large.ndjson --write 1000
head -n 200 large.ndjson >small.ndjson
./serbench run --serializer yyjson --out small-run >/dev/null

commands=(
  "list"
  "doctor"
  "run --serializer yyjson --type message"
  "run --mode smoke"
  "run --serializer yyjson,protobuf --data small.ndjson"
  "run --serializer yyjson,protobuf --data large.ndjson"
  "infer small.ndjson"
  "infer large.ndjson"
  "report small-run"
  "report full-run"
  "report full-run --link 1Gbit"
  "report small-run --html page.html"
  "report full-run --html page.html"
  "compare yyjson yyjson --type message"
  "compare yyjson yyjson"
  "compare full-run full-run"
  "audit --serializer yyjson"
  "audit"
  "comply --serializer yyjson"
  "comply --lang cpp"
  "comply --lang cpp --interop"
)
echo '| Command | Median of three, s |'
echo '|---|--:|'
for command in "${commands[@]}"; do
  "$tools/bench/bin/hyperfine" --shell none --warmup 1 --runs 3 --export-csv times.csv \
    --command-name timed "./serbench $command" >/dev/null 2>errors || fail "$(<errors)"
  printf "| \`%s\` | %.2f |\n" "$command" "$(tail -n 1 times.csv | cut -d, -f4)"
done
