#!/usr/bin/env bash
# Installs the pinned libraries in PREFIX, with no compiler. One that fails costs only its rows.
set -euo pipefail
prefix=$1
here=$(dirname "$(realpath "$0")")
setup=$here/../../scripts/setup

"$setup/debian.sh" "$prefix/debian" "$here/debian-packages.txt" &
debian_pid=$!
"$setup/pip.sh" "$here/requirements.txt" "$prefix"
if wait "$debian_pid"; then
  cp -a "$prefix"/debian/usr/lib/python3/dist-packages/* "$prefix/lib/python3.13/site-packages"
fi
