#!/usr/bin/env bash
# Measures serbench beside Google Benchmark. docs/measurements.md explains the output.
set -euo pipefail
root=$(dirname "$(dirname "$(realpath "$0")")")
# shellcheck source=scripts/setup/launcher.sh
source "$root/scripts/setup/launcher.sh"

set_up
build release serbench bench-sampler
exec "$state/release/bench-sampler" "$@"
