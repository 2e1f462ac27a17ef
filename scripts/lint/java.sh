#!/usr/bin/env bash
# google-java-format on all Java sources, and javac's warnings on the SDK and the adapters.
# inputs: *.java compliance/data/sbe/
set -euo pipefail
shopt -s nullglob
root=$(dirname "$(dirname "$(dirname "$(realpath "$0")")")")
# shellcheck source=scripts/setup/launcher.sh
source "$root/scripts/setup/launcher.sh"
cd "$root"

provide_conda java-lint scripts/lint/java-environment.yml
scripts/setup/on-demand.sh jvm
export PATH=$tools/jvm/bin:$PATH
out=$state/lint-java
rm -rf "$out"

git ls-files -z --cached --others --exclude-standard -- '*.java' |
  xargs -0 java -XX:TieredStopAtLevel=1 \
    -jar "$tools/java-lint/libexec/google-java-format/google-java-format.jar" \
    --dry-run --set-exit-if-changed || fail "google-java-format would change the files above"

compile() {
  sdk/jvm/tool.sh javac -m jdk.compiler/com.sun.tools.javac.Main -proc:none "$@"
}

# check JARS SOURCE...: the libraries' own class files and manifests are not ours to fix.
check() {
  compile -Xlint:all,-classfile,-path -Werror -d "$out/adapter" \
    -cp "$out/classes$(printf ':%s' "$tools/jvm/jars/$1"/*.jar)" "${@:2}"
}

compile -Xlint:all -Werror -d "$out/classes" sdk/jvm/serbench/*.java
sdk/jvm/tool.sh sbe-tool -cp "$tools/jvm/jars/sbe-tool/*" \
  --add-opens java.base/jdk.internal.misc=ALL-UNNAMED -Dsbe.output.dir="$out/sbe" \
  uk.co.real_logic.sbe.SbeTool compliance/data/sbe/cases.xml
compile -cp "$tools/jvm/jars/sbe/$(ls "$tools/jvm/jars/sbe")" -d "$out/classes" "$out"/sbe/*/*.java

# protobuf-java's Rows calls a class that a template generates.
cat >"$out/SerbenchConverters.java" <<'EOF'
package serbench_proto;
public interface SerbenchConverters {
  static serbench.Adapter makeAdapter(serbench.Library.Binding binding) { return null; }
}
EOF
compile -cp "$out/classes" -d "$out/classes" "$out/SerbenchConverters.java"

# With the untyped sources, which need nothing else from the templates.
for directory in runners/java/*/ tests/runners/java-dishonest/; do
  jars=$(sed -n 's/^ *untyped_jars: //p' "$directory/runner.yaml")
  check "${jars:-$(basename "$directory")}" "$directory"/*.java "$directory"/*/*.java
done
