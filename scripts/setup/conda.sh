#!/usr/bin/env bash
# conda.sh FILE DIRECTORY: creates the environment that FILE describes, from conda-forge, with the
# exact builds of the lock file beside it.
set -euo pipefail
file=$1
target=$2
lock_file=${file%.yml}.lock

# The checksum is that of bin/micromamba in conda-forge's package, which the release copies.
micromamba_version=2.9.0-0
micromamba_sha256=366cd9cd8be14df1ab8ed50352a82111082a36686b2d389fdb79a92c3fafb3e3
releases=${SERBENCH_MICROMAMBA_RELEASES:-https://github.com/mamba-org/micromamba-releases/releases}

download_micromamba() {
  local program=$1 partial_file
  partial_file=$(mktemp "$program.XXXXXX")
  if curl --fail --location --silent --show-error --connect-timeout 10 --output "$partial_file" \
    "$releases/download/$micromamba_version/micromamba-linux-64" &&
    sha256sum --check --status <<<"$micromamba_sha256  $partial_file"; then
    chmod +x "$partial_file"
    mv "$partial_file" "$program"
  else
    rm "$partial_file"
    echo "serbench: could not download micromamba $micromamba_version with SHA-256" \
      "$micromamba_sha256" >&2
    return 1
  fi
}

# conda is the last choice, because it can stop at a terms-of-service prompt.
find_installer() {
  local downloaded
  downloaded=$(dirname "$target")/micromamba-$micromamba_version
  if command -v micromamba; then
    return
  elif [[ -x $downloaded ]] || download_micromamba "$downloaded"; then
    echo "$downloaded"
  elif ! command -v mamba && ! command -v conda; then
    echo "serbench: put micromamba, mamba or conda on PATH, and run the command again" >&2
    return 1
  fi
}

installer=$(find_installer)
rm -rf "$target"
if ! "$installer" create --yes --quiet --prefix "$target" --override-channels \
  --channel conda-forge --file "$lock_file" >&2 </dev/null; then
  echo "serbench: could not install the builds of $lock_file; solving $file instead" >&2
  rm -rf "$target"
  "$installer" env create --yes --quiet --prefix "$target" --file "$file" >&2 </dev/null
fi
