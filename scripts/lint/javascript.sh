#!/usr/bin/env bash
# Biome and tsc, as the dashboard pins and configures them, on the JavaScript SDK and adapters.
# Biome also reads the test runner and the harness.
# inputs: dashboard/biome.json dashboard/package-lock.json scripts/dashboard.sh
set -euo pipefail
root=$(dirname "$(dirname "$(dirname "$(realpath "$0")")")")
# shellcheck source=scripts/setup/launcher.sh
source "$root/scripts/setup/launcher.sh"
cd "$root"

scripts/setup/on-demand.sh javascript
# npm's own `env` script does nothing, once the dashboard's tools are installed.
scripts/dashboard.sh env >/dev/null
PATH=$root/dashboard/node_modules/.bin:$tools/javascript/bin:$PATH

# The copy lies where its imports find the libraries.
copy=$state/lint-javascript
rm -rf "$copy"
mkdir "$copy"
cp -r --parents {sdk,runners,bench/harnesses}/javascript tests/runners/javascript-dishonest "$copy"
cp dashboard/biome.json "$copy"
cd "$copy"
find . -name '*.yaml' -delete
biome ci --error-on-warnings ./*/

ln -s "$tools/javascript/node_modules" .
echo '{"type": "module"}' >package.json
tsc --project runners/javascript --typeRoots "$root/dashboard/node_modules/@types"
