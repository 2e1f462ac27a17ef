library: msgpackr
url: https://github.com/kriszyp/msgpackr
language: javascript
priority: 80
rows:
  - {name: msgpackr, standard: msgpack, untyped: true}
  - {name: msgpackr-records, standard: custom}
