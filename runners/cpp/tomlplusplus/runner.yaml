library: toml++
url: https://github.com/marzer/tomlplusplus
language: cpp
streams: true
dom: true
build_seconds: {fixed: 9, per_field: 0.08}
needs:
  header: toml++/toml.h
  remedy: install tomlplusplus 3, or put a copy's prefix in CMAKE_PREFIX_PATH
flags: -DTOML_HEADER_ONLY=0
generate:
  - {command: cp source/library.cpp ., inputs: [source/library.cpp], compile: [library.cpp]}
rows:
  - {name: tomlplusplus, standard: toml, untyped: true, reference_rank: 1}
