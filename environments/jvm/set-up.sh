#!/usr/bin/env bash
# Puts the libraries of jars.txt in PREFIX/jars.
set -euo pipefail
prefix=$1
here=$(dirname "$(realpath "$0")")

# A library that cannot be had costs only its own rows, whose builds then say so.
"$here/fetch-jars.sh" "$here/jars.txt" "$prefix/jars" || [[ -d $prefix/jars ]]

# The packaged compiler calls itself a snapshot, so its package gives the version.
kotlin=$(basename "$prefix"/conda-meta/kotlin-*.json | cut -d- -f2)
printf '#!/bin/sh\necho "%s"\n' "Kotlin $kotlin on $(java --version | sed -n 1p)" \
  >"$prefix/bin/kotlin-version"
chmod +x "$prefix/bin/kotlin-version"
