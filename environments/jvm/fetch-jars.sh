#!/usr/bin/env bash
# fetch-jars.sh LIST DIR: fetches each line of LIST into a folder of DIR, in one run of Maven.
# A line that cannot be had leaves no folder and does not stop the others; the exit code is then 1.
set -euo pipefail
list=$1
target=$(realpath --canonicalize-missing "$2")
project=$(mktemp --directory)
trap 'rm -rf "$project"' EXIT

pom() {
  echo "<project><modelVersion>4.0.0</modelVersion><groupId>serbench</groupId>"
  echo "<artifactId>$1</artifactId><version>0</version><packaging>pom</packaging>$2</project>"
}

modules=
while read -r folder artifacts; do
  dependencies=
  for artifact in $artifacts; do
    IFS=: read -r group name version <<<"$artifact"
    dependencies+="<dependency><groupId>$group</groupId><artifactId>$name</artifactId>"
    dependencies+="<version>$version</version></dependency>"
  done
  mkdir "$project/$folder"
  pom "$folder" "<dependencies>$dependencies</dependencies>
    <properties><outputDirectory>$target/$folder</outputDirectory></properties>" \
    >"$project/$folder/pom.xml"
  modules+="<module>$folder</module>"
done < <(grep '^[a-z]' "$list")
pom all "<modules>$modules</modules>" >"$project/pom.xml"

# conda's Java has a trust store of its own, without the certificates that were added to the
# system. The user's MAVEN_OPTS come last, and so have the last word.
options="-XX:TieredStopAtLevel=1 -XX:+UseSerialGC"
for store in /etc/ssl/certs/java/cacerts /etc/pki/ca-trust/extracted/java/cacerts; do
  if [[ -r $store ]]; then
    options+=" -Djavax.net.ssl.trustStore=$store"
  fi
done

JAVA_HOME='' MAVEN_OPTS="$options ${MAVEN_OPTS:-}" mvn --batch-mode --quiet --fail-at-end \
  --strict-checksums --threads 4 --file "$project" -DincludeScope=runtime \
  org.apache.maven.plugins:maven-dependency-plugin:2.8:copy-dependencies
