#!/usr/bin/env bash
# gofmt, go vet and staticcheck on the Go SDK, adapters, test runner and harness.
set -euo pipefail
root=$(dirname "$(dirname "$(dirname "$(realpath "$0")")")")
# shellcheck source=scripts/setup/launcher.sh
source "$root/scripts/setup/launcher.sh"
# shellcheck source=bench/harnesses/go/module.sh
source "$root/bench/harnesses/go/module.sh"
cd "$root"

provide_conda go-lint scripts/lint/go-environment.yml
directories=(sdk/go runners/go tests/runners/go-dishonest bench/harnesses/go)

unformatted=$(gofmt -l "${directories[@]}")
[[ -z $unformatted ]] || fail "gofmt would change $unformatted"

enter_module "$state/lint-go" "${directories[@]}"
go vet ./...
STATICCHECK_CACHE=$tools/shared/go/staticcheck "$tools/go-lint/bin/staticcheck" ./...
