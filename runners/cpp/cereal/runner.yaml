library: cereal
url: https://github.com/USCiLab/cereal
language: cpp
build_seconds: {fixed: 2, per_field: 0.05}
needs:
  header: cereal/cereal.hpp
  remedy: install cereal 1.3, or put a copy's prefix in CMAKE_PREFIX_PATH
rows:
  - {name: cereal, standard: custom, offers: [shared, link], data_sets: [suite, realistic, graph]}
