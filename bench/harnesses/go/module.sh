# shellcheck shell=bash
# Sets up Go for work outside a runner's build. The caller has sourced the launcher's steps.
# shellcheck source=runners/go/toolchain.sh
source "${root:?}/runners/go/toolchain.sh"
"$root/scripts/setup/on-demand.sh" go
use_go "${tools:?}/go" "$tools/shared/go"

# enter_module MODULE DIRECTORY...: the checkout is no Go module, so this copies its directories
# into one, with the harness's generated messages.
enter_module() {
  local module=$1
  shift
  rm -rf "$module"
  mkdir "$module"
  cd "$root" || return
  cp -r --parents "$@" "$module"
  cp environments/go/go.{mod,sum} bench/fairness/plain/document.proto "$module"
  cd "$module" || return
  protoc --plugin=protoc-gen-go="$(go tool -n protoc-gen-go)" --go_out=. \
    --go_opt=module=serbench,Mdocument.proto=serbench/document document.proto
}
