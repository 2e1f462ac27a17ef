#!/usr/bin/env bash
set -euo pipefail
here=$(dirname "$(realpath "$0")")
exec "$here/../../scripts/setup/pip.sh" "$here/requirements.txt" "$1"
