#!/usr/bin/env bash
# rustfmt and clippy, which come with the pinned toolchain.
# inputs: *.rs rustfmt.toml src/build/ tests/types/every_kind.yaml
set -euo pipefail
root=$(dirname "$(dirname "$(dirname "$(realpath "$0")")")")
# shellcheck source=scripts/setup/launcher.sh
source "$root/scripts/setup/launcher.sh"
cd "$root"

set_up
build release serbench
scripts/setup/on-demand.sh rust
PATH=$tools/rust/bin:$PATH

git ls-files -z --cached --others --exclude-standard '*.rs' | xargs -0 rustfmt --check
cargo clippy --quiet --locked --manifest-path sdk/rust/Cargo.toml \
  --target-dir "$tools/shared/rust/lint" -- -D warnings

# Adapters need generated code. With a ninja that fails, the core only lays out the build directories.
cache=$state/lint-rust
rm -rf "$cache"
mkdir -p "$cache/bin"
ln -s /bin/false "$cache/bin/ninja"
lay_out() {
  SERBENCH_CACHE=$cache SERBENCH_LOGS=$cache/logs PATH=$cache/bin:$PATH \
    "$state/release/serbench" "$@" --lang rust >/dev/null 2>&1 || true
}
lay_out audit --type tests/types/every_kind.yaml --runner tests/runners/rust-dishonest
lay_out comply

for manifest in runners/rust/*/runner.yaml tests/runners/rust-*/runner.yaml; do
  find "$cache" -name source -lname "$root/$(dirname "$manifest")" -printf '%h\n' | grep . ||
    fail "$manifest cannot be linted; see ./serbench doctor"
done | xargs -d '\n' -P "$(nproc)" -I {} ninja --quiet -C {} lint

cd "$cache"/runners/rust/prost-untyped-*
clippy-driver --edition 2024 @generator/arguments -D warnings --emit=metadata source/generate.rs
