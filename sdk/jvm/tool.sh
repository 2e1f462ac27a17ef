#!/usr/bin/env bash
# tool.sh NAME ARGUMENT...: runs a compiler or generator in a JVM that is set for a short life.
# The first run under each NAME archives the classes that it loaded, and later runs map them.
set -euo pipefail
prefix=$(dirname "$(dirname "$(command -v java)")")
archive=$prefix/$1.jsa
shift
java=(java -XX:TieredStopAtLevel=1 -XX:+UseSerialGC -Xms256m -Xss64m -XX:-UsePerfData
  -Xlog:disable --sun-misc-unsafe-memory-access=allow)

if [[ -e $archive ]]; then
  exec "${java[@]}" -XX:SharedArchiveFile="$archive" "$@"
fi
trap 'rm -f "$archive.$$"' EXIT
"${java[@]}" -XX:ArchiveClassesAtExit="$archive.$$" "$@"
mv -f "$archive.$$" "$archive"
