#!/usr/bin/env bash
# run.sh POOL_FILE times three Go libraries with package testing; run.sh --build only builds.
set -euo pipefail
root=$(realpath "$(dirname "$(realpath "$0")")/../../..")
pool=$(realpath -- "${1:?give a pool file or --build}")
# shellcheck source=scripts/setup/launcher.sh
source "$root/scripts/setup/launcher.sh"
# shellcheck source=bench/harnesses/go/module.sh
source "$root/bench/harnesses/go/module.sh"

enter_module "$state/harness-go" bench/harnesses/go
go build -o harness ./bench/harnesses/go
[[ $1 == --build ]] || GOMAXPROCS=1 GOGC=25 ./harness "${@:2}" "$pool"
