library: python-readers
language: python
rows:
  - {name: rejects, standard: custom}
  - {name: replaces, standard: custom}
  - {name: accepts, standard: custom}
  - {name: escapes, standard: custom}
  - {name: checks-off-the-clock, standard: custom}
  - {name: returns-nothing, standard: custom}
  - {name: crashes, standard: custom}
  - {name: hangs, standard: custom}
  - {name: has-a-checksum, standard: custom}
  - {name: hides-its-memory, standard: custom}
