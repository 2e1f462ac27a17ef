#!/usr/bin/env bash
# debian.sh DIRECTORY LIST: unpacks the Debian packages that LIST pins into DIRECTORY, on any Linux
# and without root. If one cannot be fetched, the others are still unpacked and the exit code is 1.
set -euo pipefail
target=$1
list=$2
root=$(dirname "$(dirname "$(dirname "$(realpath "$0")")")")
# shellcheck source=scripts/setup/launcher.sh
source "$root/scripts/setup/launcher.sh"
snapshot=${SERBENCH_DEBIAN_SNAPSHOT:-https://snapshot.debian.org/archive/debian}
pin_date=$(sed -n 's/^# pinned: //p' "$list")

provide_base_tools
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
mkdir -p "$target"

# Cloud images name a file that lists their mirrors, as mirror+file:PATH.
list_host_mirrors() {
  local sources mirror_file
  sources=$(grep -shv '^ *#' /etc/apt/sources.list /etc/apt/sources.list.d/*.{list,sources})
  {
    echo "$sources"
    grep -oP 'mirror\+file:(//)?\K\S+' <<<"$sources" | while read -r mirror_file; do
      grep -sv '^ *#' "$mirror_file"
    done
  } | grep -oP 'https?://\S+/debian(?=/?(\s|$))' | sort -u
}

if [[ -n ${SERBENCH_DEBIAN_MIRROR:-} ]]; then
  mirrors=("${SERBENCH_DEBIAN_MIRROR%/}")
  index_mirrors=("${mirrors[@]}")
else
  mapfile -t mirrors < <(set +e && list_host_mirrors)
  # No pinned checksum covers an index, so only TLS authenticates it.
  index_mirrors=("${mirrors[@]/#http:/https:}")
fi
index_mirrors+=("$snapshot/$(date -u +%Y%m%dT%H%M%SZ)")

download() {
  "$tools/base/bin/curl" --fail --location --silent --connect-timeout 10 --speed-limit 1 \
    --speed-time 60 --output "$2" "$1"
}

# unpack_package PATH SHA256 MIRROR...: from the first mirror whose file has that checksum.
unpack_package() {
  local path=$1 checksum=$2 file=$scratch/package.deb mirror bsdtar=$tools/base/bin/bsdtar
  shift 2
  for mirror in "$@"; do
    download "$mirror/$path" "$file" || continue
    if sha256sum --check --status <<<"$checksum  $file"; then
      "$bsdtar" -xOf "$file" 'data.tar*' | "$bsdtar" --no-same-owner -xf - -C "$target"
      return
    fi
    echo "serbench: ignored $mirror/$path: expected SHA-256 $checksum" >&2
  done
  return 1
}

# unpack_current_package NAME SUITE: the version that the suite has now.
unpack_current_package() {
  local name=$1 suite=$2 mirror index path checksum
  for mirror in "${index_mirrors[@]}"; do
    index=$scratch/$suite-${mirror//[^[:alnum:]]/_}.xz
    [[ -s $index ]] || download "$mirror/dists/$suite/main/binary-amd64/Packages.xz" "$index" ||
      continue
    read -r path checksum < <("$tools/base/bin/bsdcat" "$index" | awk -v name="$name" '
      $1 == "Package:" { selected = $2 == name }
      selected && $1 == "Filename:" { path = $2 }
      selected && $1 == "SHA256:" { checksum = $2 }
      END { print path, checksum }')
    if [[ -n $checksum ]] && unpack_package "$path" "$checksum" "$mirror"; then
      echo "serbench: the pinned $name was not found; using ${path##*/} from $suite" >&2
      return
    fi
  done
  return 1
}

status=0
while read -r suite path checksum; do
  name=${path##*/}
  name=${name%%_*}
  if ! unpack_package "$path" "$checksum" "${mirrors[@]}" "$snapshot/$pin_date" &&
    ! unpack_current_package "$name" "$suite"; then
    echo "serbench: could not fetch $name, so its rows are unavailable;" \
      "set SERBENCH_DEBIAN_MIRROR to a Debian mirror that this machine reaches" >&2
    status=1
  fi
done < <(grep '^[[:alpha:]]' "$list")
exit "$status"
