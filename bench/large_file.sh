#!/usr/bin/env bash
# Samples an NDJSON file of $1 MB (2000) beside a bare simdjson parse. See docs/measurements.md.
set -euo pipefail
root=$(dirname "$(dirname "$(realpath "$0")")")
# shellcheck source=scripts/setup/launcher.sh
source "$root/scripts/setup/launcher.sh"

set_up
build release serbench bench-large-file
file=$(mktemp --suffix=.ndjson)
trap 'rm -f "$file"' EXIT
"$state/release/bench-large-file" "$file" --write "${1:-2000}"
TIMEFORMAT='%U s user, %S s system'
for _ in 1 2 3; do
  echo "simdjson alone:"
  time "$state/release/bench-large-file" "$file"
  echo "serbench infer, in 300 MB of address space:"
  time (ulimit -v $((300 * 1000 * 1000 / 1024)) && "$state/release/serbench" infer "$file" | sed -n 1p)
done
