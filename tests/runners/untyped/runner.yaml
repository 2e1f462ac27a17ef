# No shipped C++ row speaks this standard, so these rows have no reference rows.
library: rows that read untyped values, most of them badly
language: cpp
flags: -O0
rows:
  - {name: exact, standard: bond, untyped: true}
  - {name: compact-only, standard: bond, untyped: true, versions: [compact]}
  - {name: accepts-all, standard: bond, untyped: true}
  - {name: rejects-all, standard: bond, untyped: true}
  - {name: crash, standard: bond, untyped: true}
  - {name: hang, standard: bond, untyped: true}
  - {name: throw, standard: bond, untyped: true}
  - {name: dies-at-start, standard: bond, untyped: true}
  - {name: typed-only, standard: bond}
  - {name: no-spec, standard: custom}
