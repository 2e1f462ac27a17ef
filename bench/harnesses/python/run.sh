#!/usr/bin/env bash
# run.sh POOL_FILE [PYPERF_OPTION...] prints pyperf's times for three rows. --build only builds.
set -euo pipefail
here=$(dirname "$(realpath "$0")")
root=$(dirname "$(dirname "$(dirname "$here")")")
# shellcheck source=scripts/setup/launcher.sh
source "$root/scripts/setup/launcher.sh"

"$root/scripts/setup/on-demand.sh" python
directory=$tools/pyperf
provide pyperf "$here/requirements.txt" "$tools/python/bin/python" -m pip install --quiet \
  --no-deps --upgrade --root-user-action=ignore --target "$directory" \
  --requirement "$here/requirements.txt" >&2
"$tools/python/bin/protoc" -I "$root/bench/fairness/plain" --python_out "$directory" document.proto
[[ $1 != --build ]] || exit 0
PYTHONPATH=$directory exec "$tools/python/bin/python" "$here/main.py" --quiet \
  --inherit-environ PYTHONPATH "$@"
