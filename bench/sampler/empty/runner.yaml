library: nothing at all, to time the loop itself
language: cpp
rows:
  - {name: empty, standard: custom, baseline: true}
