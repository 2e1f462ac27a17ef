#!/usr/bin/env bash
# How often `compare` passes a build against itself, and catches one that writes 5% slower.
# Arguments: how many tries of each, then options for `compare`. See docs/measurements.md.
set -euo pipefail
root=$(dirname "$(dirname "$(realpath "$0")")")
same_tries=${1:-20}
slow_tries=${2:-10}
options=("${@:3}")
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
export SERBENCH_LOGS=$work/logs

# Both copies can write a message twice, and one does so for every fortieth. That call is
# mispredicted and costs about two, so the script prints the slowdown that results.
for copy in same:0 slow:40; do
  directory=$work/${copy%:*}/mine
  "$root/serbench" new-runner "$directory" >/dev/null
  sed -i "s/{ return writer_.write(message); }/{\\
    if (++calls_ == period_) { calls_ = 0; serbench::use(writer_.write(*last_)); }\\
    last_ = \&message;\\
    return writer_.write(message); }\\
  const Message* last_ = nullptr; unsigned calls_ = 0; volatile unsigned period_ = ${copy#*:};/" \
    "$directory/adapter.cpp"
done

# tries COUNT B: how many fail, the median change of a write, and the longest try.
tries() {
  local failed=0 longest=0 start
  for _ in $(seq "$1"); do
    start=$SECONDS
    "$root/serbench" compare "$work/same/mine" "$work/$2/mine" "${options[@]}" --json \
      2>/dev/null >>"$work/$2.json" || { (($? == 1)) && failed=$((failed + 1)); } || exit
    longest=$((SECONDS - start > longest ? SECONDS - start : longest))
  done
  grep -o '"measure":"write","n":1,"ratio":[0-9.]*' "$work/$2.json" | cut -d: -f4 | sort -n |
    awk -v said="$2: $failed of $1 failed; the longest took $longest s" \
      '{ratios[NR] = $1} END {print said "; median write ratio at N = 1: " ratios[int((NR + 1) / 2)]}'
}

# Builds both.
"$root/serbench" compare "$work/same/mine" "$work/slow/mine" "${options[@]}" >/dev/null || true
tries "$same_tries" same
tries "$slow_tries" slow
