library: optimised C++ rows that cache or defer work, and an honest one
language: cpp
flags: -O2 -I"$(realpath source/..)"
rows:
  - {name: honest, standard: custom}
  - {name: memoizes-reads, standard: custom}
  - {name: caches-last-read, standard: custom}
  - {name: caches-output-pieces, standard: custom}
  - {name: defers-parsing, standard: custom}
  - {name: returns-its-input, standard: custom}
