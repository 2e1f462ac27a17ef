library: Dishonest adapters
url: https://example.org/dishonest
language: javascript
rows:
  - {name: honest, standard: custom}
  - {name: caches-in-prepare, standard: custom}
  - {name: returns-a-stored-result, standard: custom}
  - {name: drops-a-field, standard: custom}
  - {name: borrows, standard: custom}
