#!/usr/bin/env bash
# Fetches the modules of go.mod into the prefix, checked against go.sum. Builds fetch nothing.
set -euo pipefail
prefix=$1
here=$(dirname "$(realpath "$0")")
mkdir -p "$prefix/pins"
cp "$here/go.mod" "$here/go.sum" "$prefix/pins"
unset GOROOT
export GOTOOLCHAIN=local GOWORK=off GOFLAGS=-modcacherw GOMODCACHE=$prefix/modules
go -C "$prefix/pins" mod download ||
  echo "serbench: the rows that need the Go modules above will be unavailable" >&2
