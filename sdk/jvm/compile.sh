#!/usr/bin/env bash
# compile.sh VARIANT: in a build directory, compiles the SDK, what was generated, and the runner's
# sources with those of its directory VARIANT (typed or untyped) into runner.jar. It lists for ninja
# what it read.
set -euo pipefail
shopt -s nullglob globstar
variant=$1
kotlin=$(realpath tools)/libexec/kotlin/lib
options=("${@:2}")

java_sources=(sdk/jvm/serbench/*.java ./*.java generated/**/*.java source/{.,"$variant"}/*.java)
kotlin_sources=(./*.kt generated/**/*.kt source/{.,"$variant"}/*.kt)
class_path=$(printf '%s:' jars/*.jar)classes
rm -rf classes runner.jar
mkdir classes

if ((${#kotlin_sources[@]} > 0)); then
  sdk/jvm/tool.sh kotlinc -Xmx2g -Dkotlin.colors.enabled=false -cp "$kotlin/kotlin-compiler.jar" \
    org.jetbrains.kotlin.cli.jvm.K2JVMCompiler -no-stdlib -no-reflect -jvm-target 25 \
    -Xdisable-default-scripting-plugin -module-name runner -cp "$class_path" -d classes \
    "${options[@]}" "${kotlin_sources[@]}" "${java_sources[@]}"
fi

# Inline concatenation spares each launch the start of invokedynamic.
sdk/jvm/tool.sh javac -m jdk.compiler/com.sun.tools.javac.Main -encoding UTF-8 -proc:none \
  -XDstringConcat=inline -cp "$class_path" -d classes "${java_sources[@]}"

# The JVM archives only classes that come from jars. A fixed date keeps the jar's hash.
sdk/jvm/tool.sh jar -m jdk.jartool/sun.tools.jar.Main --create --no-compress --no-manifest \
  --date 2000-01-01T00:00:00Z --file runner.jar -C classes .
echo runner.jar: source/. sdk/jvm/serbench "${java_sources[@]}" "${kotlin_sources[@]}" >runner.jar.d
