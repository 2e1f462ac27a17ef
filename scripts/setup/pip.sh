#!/usr/bin/env bash
# Installs the packages that FILE pins, and no others, in the Python at PREFIX. One that will not
# install costs only its own rows, whose builds then say what is missing.
set -euo pipefail
file=$1
prefix=$2

install() {
  "$prefix/bin/python" -I -m pip install --quiet --no-deps --no-compile \
    --disable-pip-version-check --root-user-action=ignore "$@" >&2
}

if ! install --requirement "$file"; then
  installed=false
  while read -r pin; do
    install "$pin" </dev/null && installed=true
  done < <(grep '^[[:alpha:]]' "$file")
  $installed
fi
