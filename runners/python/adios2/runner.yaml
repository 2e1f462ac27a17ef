library: ADIOS2
url: https://github.com/ornladios/ADIOS2
language: python
build_seconds: {fixed: 0.3, per_field: 0}
prebuilt: true
environment: python-arrays
rows:
  - name: adios2-bp5
    standard: adios2
    data_sets: [array]
    storage: folder
    offers: [window]
    untyped: true
