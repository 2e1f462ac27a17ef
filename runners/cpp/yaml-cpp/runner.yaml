library: yaml-cpp
url: https://github.com/jbeder/yaml-cpp
language: cpp
priority: 40
streams: true
build_seconds: {fixed: 3, per_field: 0.08}
prebuilt: true
needs:
  header: yaml-cpp/yaml.h
  remedy: install yaml-cpp 0.8, or put a copy's prefix in CMAKE_PREFIX_PATH
cmake: [-DYAML_CPP_BUILD_TOOLS=OFF]
link: -lyaml-cpp
generate:
  # The headers hold no version.
  - command: >-
      sed -n 's/^Version: \(.*\)/#define YAML_CPP_VERSION "\1"/p'
      $(find library/lib*/ -maxdepth 3 -name yaml-cpp.pc -print -quit) </dev/null > version.hpp
    outputs: [version.hpp]
rows:
  - name: yaml-cpp
    standard: yaml
    data_sets: [suite, realistic, graph]
    untyped: true
    offers: [shared, link]
