library: serbench's own baseline
language: cpp
build_seconds: {fixed: 1, per_field: 0.05}
rows:
  - name: custom-binary
    standard: custom
    data_sets: [suite, realistic, columnar, tensor]
    baseline: true
