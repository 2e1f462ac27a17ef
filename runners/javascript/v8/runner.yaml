library: node:v8
url: https://nodejs.org/api/v8.html#serialization-api
language: javascript
rows:
  - {name: v8, standard: custom}
