# shellcheck shell=bash
# What the Java and Kotlin harnesses share. The caller sets $root, and $here to its own directory.
# shellcheck source=scripts/setup/launcher.sh
source "${root:?}/scripts/setup/launcher.sh"
"$root/scripts/setup/on-demand.sh" jvm
export PATH=$tools/jvm/bin:$PATH
common=$root/bench/harnesses/jvm
out=$state/harness-$(basename "${here:?}")
provide jmh "$common/jars.txt" \
  "$root/environments/jvm/fetch-jars.sh" "$common/jars.txt" "$tools/jmh" >&2

# libraries DIRECTORY...: sets the class path, from directories of environments/jvm/jars.txt.
libraries() {
  class_path=$out/classes
  for directory in "$tools/jmh/jmh" "${@/#/$tools/jvm/jars/}"; do
    class_path+=$(printf ':%s' "$directory"/*.jar)
  done
}

# Succeeds, with an empty directory for the classes, if anything has changed since the last build.
stale() {
  if [[ -e $out/done && -z $(find "$here" "$common" "$tools/jvm.done" -newer "$out/done") ]]; then
    return 1
  fi
  rm -rf "$out"
  mkdir -p "$out/classes"
}

# compile_benchmarks SOURCE...: these Java sources, and the shared ones.
compile_benchmarks() {
  javac -J-XX:TieredStopAtLevel=1 -J--sun-misc-unsafe-memory-access=allow -proc:full \
    -cp "$class_path" -d "$out/classes" "$@" "$common"/*.java >&2
  touch "$out/done"
}

# measure POOL: with the runners' collector and heap, since times depend on them.
measure() {
  [[ $1 != --build ]] || return 0
  local flags
  read -ra flags < <(sed -n '/^flags:/,/^[^ ]/s/^  //p' "$root/runners/java/language.yaml" | xargs)
  java "${flags[@]}" -Dpool="$(realpath "$1")" -cp "$class_path" harness.Measure "${@:2}"
}
