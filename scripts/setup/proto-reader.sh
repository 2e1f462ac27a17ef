#!/usr/bin/env bash
# Runs src/programs/proto_reader with these arguments, and builds it first if need be.
set -euo pipefail
root=$(dirname "$(dirname "$(dirname "$(realpath "$0")")")")
# shellcheck source=scripts/setup/launcher.sh
source "$root/scripts/setup/launcher.sh"
directory=$state/proto-reader
project=$root/src/programs/proto_reader

set_up
(
  flock 9
  if ! grep -qsxF "CMAKE_HOME_DIRECTORY:INTERNAL=$project" "$directory/CMakeCache.txt" ||
    [[ ! -e $directory/build.ninja ]]; then
    cmake --fresh -S "$project" -B "$directory" -G Ninja \
      -DCMAKE_PREFIX_PATH="$tools/conda" -DCMAKE_CXX_COMPILER_LAUNCHER=ccache \
      -DCMAKE_CXX_COMPILER=x86_64-conda-linux-gnu-g++ -DCMAKE_LINKER_TYPE=MOLD
  fi
  ninja -C "$directory" --quiet
) 9>"$directory.lock"
exec "$directory/serbench-proto" "$@"
