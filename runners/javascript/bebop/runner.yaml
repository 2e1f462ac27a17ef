library: Bebop
url: https://github.com/6over3/bebop
language: javascript
generate:
  - command: node --no-warnings --preserve-symlinks --preserve-symlinks-main source/generate.js
    inputs: [types.json, source/generate.js, source/compiler.js, source/layout.js]
    outputs: [schema.bop, schema.js]
rows:
  - name: bebop
    standard: bebop
    untyped: true
