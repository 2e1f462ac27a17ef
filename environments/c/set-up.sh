#!/usr/bin/env bash
# Adds cJSON and nanopb to PREFIX. One that cannot be fetched costs only its rows.
set -euo pipefail
prefix=$1
here=$(dirname "$(realpath "$0")")

mkdir -p "$prefix"/debian/usr/{include,lib}
"$here/../../scripts/setup/debian.sh" "$prefix/debian" "$here/debian-packages.txt" || true
cp -a "$prefix"/debian/usr/{include,lib} "$prefix"
