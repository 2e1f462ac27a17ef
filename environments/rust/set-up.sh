#!/usr/bin/env bash
# Puts the list of crates in the prefix and downloads them. Runners compile those that they name.
set -euo pipefail
prefix=$1
here=$(dirname "$(realpath "$0")")

# Runners are linked with mold, and count allocations with a C++ library.
"$here/../../scripts/setup/cpp-toolchain.sh"
cp "$here/Cargo.toml" "$here/Cargo.lock" "$prefix"
cargo fetch --quiet --locked --manifest-path "$prefix/Cargo.toml" --target x86_64-unknown-linux-gnu
