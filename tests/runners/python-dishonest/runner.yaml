library: python-dishonest
url: https://example.org
language: python
rows:
  - {name: honest, standard: custom}
  - {name: caches-in-prepare, standard: custom}
  - {name: returns-a-stored-result, standard: custom}
  - {name: memoises-its-results, standard: custom}
  - {name: drops-a-field, standard: custom}
  - {name: borrows, standard: custom}
