library: libfyaml
url: https://github.com/pantoniou/libfyaml
language: cpp
build_seconds: {fixed: 2.4, per_field: 0.14}
prebuilt: true
needs:
  header: libfyaml/libfyaml-core.h
  remedy: install libfyaml 0.9.6, or put a copy's prefix in CMAKE_PREFIX_PATH
link: -lfyaml
rows:
  - {name: libfyaml, standard: yaml, untyped: true, reference_rank: 1}
