library: rows that call themselves JSON
language: cpp
flags: -O0 -I"$(realpath source/..)"
rows:
  - {name: real-json, standard: json}
  - {name: envelope, standard: json}
  - {name: envelope-openly, standard: json}
  - {name: another-format, standard: json}
  - {name: another-format-by-position, standard: json}
