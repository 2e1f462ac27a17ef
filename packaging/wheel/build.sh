#!/usr/bin/env bash
# build.sh DIRECTORY: writes a wheel there that holds an install: the compiled core, the dashboard
# and the runners' sources.
set -euo pipefail
output_directory=$1
root=$(dirname "$(dirname "$(dirname "$(realpath "$0")")")")
# shellcheck source=scripts/setup/launcher.sh
source "$root/scripts/setup/launcher.sh"
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

provide_conda wheel "$root/packaging/wheel/environment.yml"
"$root/serbench" install "$scratch/prefix" >/dev/null
version=$("$scratch/prefix/bin/serbench" --version)
data=$scratch/wheel/serbench-$version.data
metadata=$scratch/wheel/serbench-$version.dist-info
mkdir -p "$data" "$metadata/licenses" "$output_directory"

# A wheel cannot hold symbolic links. Each library keeps only the name under which it is loaded.
find "$scratch/prefix/libexec/serbench/lib" -type l | while read -r link; do
  mv "$(realpath "$link")" "$link"
done
mv "$scratch/prefix/bin" "$data/scripts"
cp -RL "$scratch/prefix" "$data/data"

cp "$root/LICENSE" "$metadata/licenses"
cat - "$root/README.md" >"$metadata/METADATA" <<END
Metadata-Version: 2.4
Name: serbench
Version: $version
Summary: Times serialization libraries and checks them against their specs
License-File: LICENSE
Description-Content-Type: text/markdown

END
# The core is linked against the glibc of sysroot_linux-64 in environment.yml.
cat >"$metadata/WHEEL" <<END
Wheel-Version: 1.0
Generator: serbench
Root-Is-Purelib: false
Tag: py3-none-manylinux_2_34_x86_64
END
"$tools/wheel/bin/python" -m wheel pack "$scratch/wheel" --dest-dir "$output_directory"
