#!/usr/bin/env bash
# lock-environments.sh [FILE...]: solves each conda environment file, by default all of them, and
# writes the exact builds to the lock file beside it. Needs micromamba on PATH.
set -euo pipefail
root=$(dirname "$(dirname "$(realpath "$0")")")
files=("$@")
(($# > 0)) || mapfile -t files < <(git -C "$root" ls-files --cached --others --exclude-standard \
  '*environment.yml' | sed "s|^|$root/|")

for file in "${files[@]}"; do
  # File names are NAME-VERSION-BUILD.EXTENSION, and only NAME can hold a hyphen.
  builds=$(micromamba create --dry-run --json --name serbench-lock --file "$file" |
    sed -En 's/^ *"fn": "(.+)-([^-]+)-([^-]+)\.(conda|tar\.bz2)",?$/\1==\2=\3/p' | LC_ALL=C sort -u)
  checksum=$(sha256sum <"$file")
  printf '%s\n' "# Written by scripts/lock-environments.sh. SHA-256 of ${file##*/}:" \
    "# ${checksum%% *}" "$builds" >"${file%.yml}.lock"
done
