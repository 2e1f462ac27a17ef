#!/usr/bin/env bash
# ktlint on all Kotlin sources. The compiler checks their types whenever the tests build them.
# inputs: *.kt
set -euo pipefail
root=$(dirname "$(dirname "$(dirname "$(realpath "$0")")")")
# shellcheck source=scripts/setup/launcher.sh
source "$root/scripts/setup/launcher.sh"
cd "$root"

provide_conda kotlin-lint scripts/lint/kotlin-environment.yml
git ls-files -z --cached --others --exclude-standard -- '*.kt' |
  xargs -0 "$tools/kotlin-lint/bin/java" -XX:TieredStopAtLevel=1 \
    --sun-misc-unsafe-memory-access=allow \
    -jar "$tools/kotlin-lint/libexec/ktlint/ktlint-cli-all.jar" \
    --editorconfig scripts/lint/kotlin.editorconfig --relative "$@"
