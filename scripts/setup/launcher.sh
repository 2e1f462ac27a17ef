# shellcheck shell=bash
# Set-up and build steps for the launcher, the tests and bench/. The caller sets $root.
state=${SERBENCH_STATE:-${root:?}/.serbench}
tools=$(realpath --canonicalize-missing "$state/tools")
export PATH=$tools/conda/bin:$PATH:$tools/base/bin
export SERBENCH_ROOT=$root SERBENCH_TOOLS=$tools
export SERBENCH_CACHE=${SERBENCH_CACHE:-$state/cache} SERBENCH_LOGS=${SERBENCH_LOGS:-$root/logs}
export SERBENCH_DASHBOARD=${SERBENCH_DASHBOARD:-$state/dashboard}
export CCACHE_DIR=$tools/ccache CCACHE_BASEDIR=$root CCACHE_NOHASHDIR=1
export CCACHE_SLOPPINESS=include_file_mtime,include_file_ctime

fail() {
  echo "serbench: $*" >&2
  exit 2
}

# Exits as the core does when it cannot write.
make_tools_directory() {
  mkdir -p "$tools" 2>/dev/null && return
  echo "serbench: cannot write to $state; set SERBENCH_STATE to another directory" >&2
  exit 3
}

# provide NAME LIST COMMAND...: runs COMMAND unless NAME was already made from this LIST.
provide() {
  local name=$1 list=$2
  shift 2
  cmp -s "$list" "$tools/$name.done" && return
  make_tools_directory
  (
    flock 9 || fail "cannot lock $tools/$name.lock; set SERBENCH_STATE to a directory that supports locks"
    cmp -s "$list" "$tools/$name.done" && exit
    echo "serbench: setting up $name (once)" >&2
    "$@" && cp "$list" "$tools/$name.done"
  ) 9>"$tools/$name.lock"
}

# provide_conda NAME FILE: the conda environment of FILE, in $tools/NAME.
provide_conda() {
  provide "$1" "${2%.yml}.lock" "$root/scripts/setup/conda.sh" "$2" "$tools/$1" ||
    fail "could not set up $2; the installer's message is above"
}

provide_base_tools() {
  [[ $(uname -sm) == "Linux x86_64" ]] || fail "only Linux on x86-64 is supported"
  provide_conda base "$root/scripts/setup/base-environment.yml"
}

# After a failure, the next attempt waits an hour or for another SERBENCH_DEBIAN_MIRROR, so that a
# machine without a mirror does not time out on every command.
provide_debian_packages() {
  local list=$root/scripts/setup/debian-packages.txt failure_file=$tools/debian.failed
  if [[ -e $failure_file && $(<"$failure_file") == "${SERBENCH_DEBIAN_MIRROR:-}" &&
    -n $(find "$failure_file" -mmin -60) ]]; then
    return
  fi
  provide debian "$list" "$root/scripts/setup/debian.sh" "$tools/debian" "$list" ||
    echo "${SERBENCH_DEBIAN_MIRROR:-}" >"$failure_file"
}

# The C++ compiler, the core's libraries and the C++ libraries under test.
set_up() {
  provide_base_tools
  provide_debian_packages &
  local debian_pid=$!
  provide_conda conda "$root/environment.yml"
  wait "$debian_pid"
}

# The CPUs of the affinity mask, within the cgroup's CPU quota and at most one for each GiB of its
# memory limit, which is what one compiler needs.
count_build_jobs() {
  local jobs directory quota period bytes
  jobs=$(nproc)
  directory=/sys/fs/cgroup$(sed -n 's/^0:://p' /proc/self/cgroup)
  while [[ $directory == /sys/fs/cgroup* ]]; do
    if read -r quota period 2>/dev/null <"$directory/cpu.max" && [[ $quota != max ]]; then
      jobs=$(((quota + period - 1) / period < jobs ? (quota + period - 1) / period : jobs))
    fi
    if read -r bytes 2>/dev/null <"$directory/memory.max" && [[ $bytes != max ]]; then
      jobs=$((bytes >> 30 < jobs ? bytes >> 30 : jobs))
    fi
    directory=${directory%/*}
  done
  echo $((jobs > 1 ? jobs : 1))
}

# build PRESET TARGET...: says nothing if there is nothing to do.
build() {
  local directory=$state/$1 preset=$1
  shift
  (
    flock 9 || fail "cannot lock $directory.lock; set SERBENCH_STATE to a directory that supports locks"
    if [[ ! -e $directory/build.ninja ]]; then
      cmake -S "$root" -B "$directory" --preset "$preset" >"$directory.log" 2>&1 ||
        fail "could not configure the build: see $directory.log"
    fi
    if [[ $(ninja -C "$directory" -n "$@" 2>&1) != *'no work to do'* ]]; then
      echo "serbench: building $*" >&2
      ninja -C "$directory" -k 0 -j "$(count_build_jobs)" "$@" >&2 || fail "the build failed"
    fi
  ) 9>"$directory.lock"
}
