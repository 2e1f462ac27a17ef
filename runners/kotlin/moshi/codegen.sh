#!/usr/bin/env bash
# In a build directory: has KSP run Moshi's code generator on the domain classes.
set -euo pipefail
jars=$(realpath tools)/jars
rm -rf generated ksp
mkdir -p generated ksp/sources

if grep -q generateAdapter Domain.kt; then
  cp Domain.kt source/Omittable.kt sdk/jvm/serbench/Struct.java ksp/sources
  sdk/jvm/tool.sh ksp -cp "$jars/ksp/*" com.google.devtools.ksp.cmdline.KSPJvmMain \
    -jvm-target 25 -language-version 2.3 -api-version 2.3 -module-name runner \
    -jdk-home "$(realpath tools/lib/jvm)" -source-roots ksp/sources -project-base-dir . \
    -libraries "$(printf '%s\n' "$jars"/moshi/*.jar | paste -sd:)" \
    -output-base-dir . -kotlin-output-dir generated -java-output-dir ksp/java \
    -caches-dir ksp/caches -class-output-dir ksp/classes -resource-output-dir ksp/resources \
    "$(printf '%s\n' "$jars"/moshi-codegen/*.jar | paste -sd:)"
fi
touch codegen.done
