#!/usr/bin/env bash
# Runs the tests, on all CPUs. tests/README.md says which run by default, and which need --all as
# the first argument. Other arguments go to pytest, as in: ./serbench test -k audit
set -euo pipefail
root=$(dirname "$(dirname "$(realpath "$0")")")
# shellcheck source=scripts/setup/launcher.sh
source "$root/scripts/setup/launcher.sh"
cd "$root"

set_up
(provide_conda pytest "$root/tests/environment.yml" && scripts/dashboard.sh page) &
set_up_pid=$!
[[ -n ${SERBENCH_TEST_CORE:-} ]] || build release serbench
wait "$set_up_pid"

# Each test has a machine lock of its own. A file stays on one worker, which shares its fixtures.
options=(--numprocesses="$(count_build_jobs)" --dist=loadfile)
selection=(--ignore=tests/languages --ignore=tests/rows
  -m "not (sanitize or slow or all_rows or exhaustive)")
for argument in "$@"; do
  # Files that are named run in full, in one process.
  if [[ $argument != -* && $argument == *tests/* ]]; then
    options=()
    selection=(-m "not sanitize")
  fi
done
if [[ ${1:-} == --all ]]; then
  shift
  selection=()
fi
# A later -m or --numprocesses replaces an earlier one.
exec "$tools/pytest/bin/python" -m pytest "${options[@]}" "${selection[@]}" "$@"
