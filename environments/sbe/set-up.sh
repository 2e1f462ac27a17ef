#!/usr/bin/env bash
# Puts sbe-tool and the library that it needs in PREFIX/share/sbe.
set -euo pipefail
prefix=$1
# The machine's own Maven comes first, since it knows the machine's mirrors and certificates.
PATH=${PATH#"$prefix/bin:"}:$prefix/bin

for artifact in uk.co.real-logic:sbe-tool:1.38.1 org.agrona:agrona:2.4.1; do
  mvn --batch-mode --quiet org.apache.maven.plugins:maven-dependency-plugin:2.8:copy \
    -Dartifact="$artifact" -Dmdep.stripVersion -DoutputDirectory="$prefix/share/sbe"
done
