#!/usr/bin/env bash
# run.sh POOL_FILE times three JavaScript libraries with mitata; run.sh --build only sets up.
# Further arguments pick rows.
set -euo pipefail
here=$(dirname "$(realpath "$0")")
root=$(realpath "$here/../../..")
# shellcheck source=scripts/setup/launcher.sh
source "$root/scripts/setup/launcher.sh"

"$root/scripts/setup/on-demand.sh" javascript
[[ ${1:?give a pool file or --build} != --build ]] || exit 0

# The copy is next to node_modules, so that its imports resolve.
directory=$state/harness-javascript
mkdir -p "$directory"
cp "$here"/*.mjs "$root/runners/javascript/language.yaml" "$directory"
ln -sfn "$tools/javascript/node_modules" "$directory/node_modules"
exec "$tools/javascript/bin/node" "$directory/main.mjs" "$@"
