library: toml11
url: https://github.com/ToruNiina/toml11
language: cpp
dom: true
build_seconds: {fixed: 28, per_type: 4, per_field: 0.08}
needs:
  header: toml11/version.hpp
  remedy: install toml11 4, or put a copy's prefix in CMAKE_PREFIX_PATH
generate:
  - {command: cp source/library.cpp ., inputs: [source/library.cpp], compile: [library.cpp]}
rows:
  - {name: toml11, standard: toml, untyped: true}
