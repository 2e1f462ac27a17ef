library: Protostuff
url: https://github.com/protostuff/protostuff
language: java
build_seconds: {fixed: 2.5, per_field: 0.01}
rows:
  - {name: protostuff, standard: custom}
