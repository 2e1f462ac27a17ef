#!/usr/bin/env bash
# run.sh POOL_FILE times three libraries with criterion; run.sh --build only builds.
set -euo pipefail
here=$(dirname "$(realpath "$0")")
root=$(realpath "$here/../../..")
# shellcheck source=scripts/setup/launcher.sh
source "$root/scripts/setup/launcher.sh"

"$root/scripts/setup/on-demand.sh" rust
target=x86_64-unknown-linux-gnu
target_directory=$tools/shared/rust/harness
# The runners' flags. The level is the release profile's, which is the same.
flags=$(sed -n 's/-C opt-level=3 //; s/^flags: //p' "$root/runners/rust/language.yaml")
PATH=$tools/rust/bin:$PATH RUSTFLAGS=$flags CC=x86_64-conda-linux-gnu-cc \
  AR=x86_64-conda-linux-gnu-ar \
  CARGO_TARGET_X86_64_UNKNOWN_LINUX_GNU_LINKER=x86_64-conda-linux-gnu-cc \
  cargo build --quiet --locked --release --target "$target" --target-dir "$target_directory" \
  --manifest-path "$here/Cargo.toml"
[[ $1 != --build ]] || exit 0

results=$(mktemp -d)
trap 'rm -rf "$results"' EXIT
CRITERION_HOME=$results "$target_directory/$target/release/harness" "$1" "$results" >&2
cat "$results/summary.json"
