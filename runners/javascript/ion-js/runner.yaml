library: ion-js
url: https://github.com/amazon-ion/ion-js
language: javascript
rows:
  - name: ion-js-binary
    standard: ion
    encoding: binary
    versions: [1.0-binary, "1.1"]
    untyped: true
  - name: ion-js-text
    standard: ion
    encoding: text
    versions: [1.0-text]
    untyped: true
