library: JSON (V8)
url: https://tc39.es/ecma262/#sec-json-object
language: javascript
priority: 100
rows:
  - {name: JSON, standard: json, untyped: true}
