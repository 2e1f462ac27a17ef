#!/usr/bin/env bash
# Measures rows beside their language's own harness. docs/measurements.md explains the output.
set -euo pipefail
root=$(dirname "$(dirname "$(realpath "$0")")")
# shellcheck source=scripts/setup/launcher.sh
source "$root/scripts/setup/launcher.sh"

set_up
build release bench-harnesses
exec "$state/release/bench-harnesses" "$@"
