#!/usr/bin/env bash
# Sets up the C++ compiler and libraries, which an install lacks until something needs them.
set -euo pipefail
root=$(dirname "$(dirname "$(dirname "$(realpath "$0")")")")
# shellcheck source=scripts/setup/launcher.sh
source "$root/scripts/setup/launcher.sh"
set_up
