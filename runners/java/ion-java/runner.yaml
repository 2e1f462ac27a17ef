library: ion-java
url: https://github.com/amazon-ion/ion-java
language: java
build_seconds: {fixed: 2.5, per_field: 0.01}
rows:
  - name: ion-java-binary
    standard: ion
    encoding: binary
    versions: [1.0-binary, "1.1"]
    untyped: true
  - {name: ion-java-text, standard: ion, encoding: text, versions: [1.0-text], untyped: true}
