# shellcheck shell=bash
# use_go PREFIX SHARED: makes `go` the pinned one, with one cache, whatever the user's settings.
# It can then download neither a toolchain nor a module.
use_go() {
  local prefix
  prefix=$(realpath "$1")
  mkdir -p "$2"
  unset GOROOT GOOS GOARCH GOEXPERIMENT GOCACHEPROG
  PATH=$prefix/bin:$PATH
  GOCACHE=$(realpath "$2")/cache
  export PATH GOCACHE GOMODCACHE=$prefix/modules GOENV=off GOTOOLCHAIN=local GOPROXY=off GOWORK=off
  export GOFLAGS='-trimpath -buildvcs=false' CGO_ENABLED=0 GOAMD64=v1
}
