library: Python's pickle
url: https://docs.python.org/3/library/pickle.html
language: python
priority: 80
build_seconds: {fixed: 0.3, per_field: 0}
prebuilt: true
rows:
  - name: pickle
    standard: custom
    data_sets: [suite, realistic, columnar, graph]
    offers: [shared, link]
