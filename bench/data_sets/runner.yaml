library: Apache Arrow, through a plain loop over its builders
language: cpp
prebuilt: true
environment: arrow
flags: -Isource/../../runners/cpp/arrow
link: -larrow
rows:
  - {name: arrow-plain-loop, standard: arrow, data_sets: [columnar]}
