#!/usr/bin/env bash
# dashboard.sh page: builds the dashboard's page unless it is up to date. A failure leaves a log
# and no page. Any other arguments go to `npm run`, as in: scripts/dashboard.sh lint
set -euo pipefail
root=$(dirname "$(dirname "$(realpath "$0")")")
# shellcheck source=scripts/setup/launcher.sh
source "$root/scripts/setup/launcher.sh"
cd "$root/dashboard"
page=$SERBENCH_DASHBOARD/page.html
export PATH=$tools/node/bin:$PATH

# install SET: `build` leaves out the packages that only tests and linters need; `all` does not.
install() {
  provide_conda node environment.yml
  if cmp -s package-lock.json node_modules/.all || cmp -s package-lock.json "node_modules/.$1"; then
    return
  fi
  local choice=--include=dev
  [[ $1 == all ]] || choice=--omit=dev
  npm ci --ignore-scripts --prefer-offline --fetch-retries=0 "$choice" >&2 &&
    cp package-lock.json "node_modules/.$1"
}

is_current() {
  [[ -e $page && -z $(find src build.ts package-lock.json -newer "$page" -print -quit) ]]
}

if [[ $1 == page ]] && is_current; then
  exit
fi
mkdir -p "$state" "$SERBENCH_DASHBOARD"
exec 8>"$state/dashboard.lock"
flock 8
if [[ $1 != page ]]; then
  install all
  exec npm run --silent "$@" 8>&-
elif ! is_current; then
  echo "serbench: building the dashboard" >&2
  rm -f "$page"
  (install build && node build.ts "$page") >"$SERBENCH_DASHBOARD/build.log" 2>&1 ||
    echo "serbench: cannot build the dashboard; see $SERBENCH_DASHBOARD/build.log" >&2
fi
