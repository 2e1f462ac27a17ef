library: rows that break the timing contract, and their honest twins
language: cpp
flags: -O0 -I"$(realpath source/..)"
rows:
  - {name: honest, standard: custom}
  - {name: caches-in-prepare, standard: custom}
  - {name: memoizes-writes, standard: custom}
  - {name: memoizes-reads, standard: custom}
  - {name: returns-a-stored-result, standard: custom}
  - {name: repeats-one-instance, standard: custom}
  - {name: drops-a-field, standard: custom}
  - {name: skips-writes, standard: custom}
  - {name: skips-reads, standard: custom}
  - {name: stops-parsing-late, standard: custom}
  - {name: borrows, standard: custom}
  - {name: borrows-openly, standard: custom}
  - {name: is-lazy, standard: custom}
  - {name: streams, standard: custom, stream_opt_in: true}
  - {name: buffers-writes, standard: custom}
  - {name: buffers-reads, standard: custom}
  - {name: buffers-openly, standard: custom}
