library: kelindar/binary
url: https://github.com/kelindar/binary
language: go
with: {dialect: plain}
build_seconds: {fixed: 2, per_field: 0.002}
rows:
  - {name: kelindar-binary, standard: custom}
