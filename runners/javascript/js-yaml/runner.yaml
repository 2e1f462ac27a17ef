library: js-yaml
url: https://github.com/nodeca/js-yaml
language: javascript
priority: 70
rows:
  - {name: js-yaml, standard: yaml, untyped: true}
