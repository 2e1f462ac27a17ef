library: PyYAML
url: https://github.com/yaml/pyyaml
language: python
build_seconds: {fixed: 0.3, per_field: 0}
prebuilt: true
rows:
  - name: pyyaml
    standard: yaml
    data_sets: [suite, realistic, graph]
    offers: [shared, link]
    untyped: true
