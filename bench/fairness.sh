#!/usr/bin/env bash
# Measures adapters beside plain programs. docs/measurements.md explains the output.
set -euo pipefail
root=$(dirname "$(dirname "$(realpath "$0")")")
# shellcheck source=scripts/setup/launcher.sh
source "$root/scripts/setup/launcher.sh"

set_up
build release bench-fairness plain-programs
exec "$state/release/bench-fairness" "$@"
