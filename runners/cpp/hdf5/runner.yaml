library: HDF5
url: https://github.com/HDFGroup/hdf5
language: cpp
prebuilt: true
environment: arrays
link: -lhdf5
rows:
  - {name: hdf5, standard: hdf5, storage: file, offers: [window], untyped: true, data_sets: [array]}
