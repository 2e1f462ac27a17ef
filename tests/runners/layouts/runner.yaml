library: rows that cut corners on tables, graphs, windows and views, and their honest twins
language: cpp
flags: -O0 -I"$(realpath source/..)"
rows:
  - {name: converts-on-the-clock, standard: custom}
  - {name: builds-batches-in-prepare, standard: custom}
  - {name: keeps-batches, standard: custom}
  - {name: writes-one-column, standard: custom}
  - {name: keeps-identity, standard: custom, offers: [shared, link]}
  - {name: copies-regions, standard: custom, offers: [shared, link]}
  - {name: unrolls-the-ring, standard: custom, offers: [shared, link]}
  - {name: views, standard: custom, offers: [view]}
  - {name: views-a-copy, standard: custom, offers: [view]}
  - {name: selects, standard: custom, storage: file, offers: [window]}
  - {name: reads-all, standard: custom, storage: file, offers: [window]}
  - {name: crashes-on-a-file, standard: custom, storage: file, offers: [window]}
  - {name: hangs-on-a-file, standard: custom, storage: file, offers: [window]}
