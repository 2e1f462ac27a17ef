#!/usr/bin/env bash
# crates.sh DIRECTORY LEVEL FLAGS [CRATE...], in a build directory: compiles crates at an
# optimisation level, once for all runners. DIRECTORY gets `arguments`, with which rustc finds them,
# and `version`, that of the first. The crate `serbench` is the SDK.
set -euo pipefail
directory=$1
export CARGO_PROFILE_RELEASE_OPT_LEVEL=$2
# shellcheck disable=SC2001 # the level may be any word
RUSTFLAGS=$(sed 's/-C *opt-level=[^ ]*//g' <<<"$3")
shift 3

# Naming the target keeps the flags away from derive macros, which are quickest left unoptimised.
target=x86_64-unknown-linux-gnu
export RUSTFLAGS CARGO_TARGET_X86_64_UNKNOWN_LINUX_GNU_LINKER=x86_64-conda-linux-gnu-cc
unset CARGO_ENCODED_RUSTFLAGS
shared=$(realpath shared)
release_directory=$shared/target/$target/release
crates=$(realpath library)/Cargo.toml

compile() {
  cargo build --quiet --locked --release --target "$target" --target-dir "$shared/target" \
    --manifest-path "$@"
}

# Cargo gives the plain file name to whichever variant of a crate was requested last.
exec 9>"$shared/lock"
flock 9
mkdir -p "$directory"
packages=()
for crate in "$@"; do
  if [[ $crate == serbench ]]; then
    compile "$(realpath sdk/rust)/Cargo.toml"
  else
    packages+=(--package "$crate")
  fi
done
if ((${#packages[@]} > 0)); then
  compile "$crates" "${packages[@]}"
  cargo pkgid --locked --manifest-path "$crates" "${packages[1]}" | sed 's/.*[@#]//'
fi | tr -d '\n' >"$directory/version"

for crate in "${@//-/_}"; do
  ln -f "$release_directory/lib$crate.rlib" "$directory"
done
{
  echo "-Ldependency=$release_directory/deps"
  echo "-Ldependency=$shared/target/release/deps"
  for crate in "${@//-/_}"; do
    echo "--extern=$crate=$directory/lib$crate.rlib"
  done
} >"$directory/arguments"
