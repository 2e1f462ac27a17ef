library: amazon-ion
url: https://github.com/amazon-ion/ion-python
language: python
build_seconds: {fixed: 0.3, per_field: 0}
prebuilt: true
rows:
  - {name: ion-binary, standard: ion, encoding: binary, versions: [1.0-binary], untyped: true}
  - {name: ion-text, standard: ion, encoding: text, versions: [1.0-text], untyped: true}
