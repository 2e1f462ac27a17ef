library: ADIOS2
url: https://github.com/ornladios/ADIOS2
language: cpp
prebuilt: true
environment: arrays
link: -ladios2_cxx
rows:
  - name: adios2-bp5
    standard: adios2
    data_sets: [array]
    storage: folder
    offers: [window]
    untyped: true
