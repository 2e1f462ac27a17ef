library: a correct row that declares a long build
language: cpp
flags: -O0 -I"$(realpath source/..)"
build_seconds: {fixed: 600, per_field: 0}
rows:
  - {name: slow-build, standard: custom}
