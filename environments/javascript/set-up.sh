#!/usr/bin/env bash
# Installs the pinned libraries in PREFIX/node_modules, and Bebop's compiler as PREFIX/bin/bebopc.
set -euo pipefail
prefix=$1
here=$(dirname "$(realpath "$0")")

cp "$here/package.json" "$here/package-lock.json" "$prefix"
cd "$prefix"
# No install script is needed: the native add-ons arrive compiled, as packages of their own.
npm ci --ignore-scripts --prefer-offline --no-audit --no-fund --no-update-notifier >&2

# The package holds 200 MB of compilers for other systems. Without it, only Bebop's row is lost.
if [[ -d node_modules/bebop-tools ]]; then
  mv node_modules/bebop-tools/tools/linux/x64/bebopc bin/
  rm -r node_modules/bebop-tools
fi
