library: rows that fail, each in one way
language: cpp
flags: -O0 -I"$(realpath source/..)"
rows:
  - {name: healthy, standard: custom}
  - {name: chatty, standard: custom}
  - {name: '=1+1 "a|b" </script>', standard: custom}
  - {name: crashes-at-start, standard: custom}
  - {name: crashes-in-prepare, standard: custom}
  - {name: crashes-late, standard: custom}
  - {name: exits, standard: custom}
  - {name: throws, standard: custom}
  - {name: hangs, standard: custom}
  - {name: floods, standard: custom}
  - {name: hoards, standard: custom}
  - {name: sends-garbage, standard: custom}
  - {name: sends-a-huge-frame, standard: custom}
  - {name: speaks-another-version, standard: custom}
  - {name: not-in-the-adapter, standard: custom}
