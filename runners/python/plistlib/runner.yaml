library: Python's plistlib
url: https://docs.python.org/3/library/plistlib.html
language: python
build_seconds: {fixed: 0.3, per_field: 0}
prebuilt: true
rows:
  - {name: plistlib-binary, standard: plist, encoding: binary, versions: [binary], untyped: true}
  - {name: plistlib-xml, standard: plist, encoding: xml, versions: [xml], untyped: true}
