library: bson
url: https://github.com/mongodb/js-bson
language: javascript
rows:
  - {name: bson, standard: bson, untyped: true}
