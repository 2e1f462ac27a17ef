#!/usr/bin/env bash
# Compares the Arrow rows' conversion with a plain loop, and shows how cost grows with size.
# docs/measurements.md explains the output.
set -euo pipefail
root=$(dirname "$(dirname "$(realpath "$0")")")
# shellcheck source=scripts/setup/launcher.sh
source "$root/scripts/setup/launcher.sh"

set_up
provide_conda pytest "$root/tests/environment.yml"
exec "$tools/pytest/bin/python" "$root/bench/data_sets/main.py" "$@"
