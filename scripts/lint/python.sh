#!/usr/bin/env bash
# Formatting, lint and types of the Python SDK, its adapters, and their tests and harness.
# inputs: ruff.toml scripts/lint/mypy.ini tests/languages/test_python.py
set -euo pipefail
root=$(dirname "$(dirname "$(dirname "$(realpath "$0")")")")
# shellcheck source=scripts/setup/launcher.sh
source "$root/scripts/setup/launcher.sh"
cd "$root"

pins=scripts/lint/python-requirements.txt
linters=$tools/lint-python/bin

install_linters() {
  "$tools/python/bin/python" -m venv --clear --without-pip "$tools/lint-python" &&
    "$tools/python/bin/python" -m pip --python "$linters/python" install --quiet --no-compile \
      --root-user-action=ignore --requirement "$pins"
}

scripts/setup/on-demand.sh python
provide lint-python "$pins" install_linters

code=(sdk/python runners/python tests/runners/python-* tests/languages/test_python.py
  bench/harnesses/python)
"$linters/ruff" format --quiet --check "${code[@]}"
"$linters/ruff" check --quiet "${code[@]}"
"$linters/mypy" --config-file scripts/lint/mypy.ini --python-executable "$tools/python/bin/python"
