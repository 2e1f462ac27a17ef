#!/usr/bin/env bash
# Sets up environments/NAME: its environment.yml, and then its set-up.sh if it has one. The core
# calls this before it builds a runner that needs the environment.
set -euo pipefail
name=$1
root=$(dirname "$(dirname "$(dirname "$(realpath "$0")")")")
# shellcheck source=scripts/setup/launcher.sh
source "$root/scripts/setup/launcher.sh"
directory=$root/environments/$name
prefix=$tools/$name

make_environment() {
  "$root/scripts/setup/conda.sh" "$directory/environment.yml" "$prefix" &&
    { [[ ! -e $directory/set-up.sh ]] || PATH=$prefix/bin:$PATH "$directory/set-up.sh" "$prefix"; }
}

recipe=$(mktemp)
trap 'rm -f "$recipe"' EXIT
find "$directory/" -type f -print0 | LC_ALL=C sort -z | xargs -0 cat >"$recipe"
[[ -d $prefix ]] || rm -f "$prefix.done"
provide "$name" "$recipe" make_environment
