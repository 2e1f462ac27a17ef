library: h5py
url: https://www.h5py.org
language: python
build_seconds: {fixed: 0.3, per_field: 0}
prebuilt: true
environment: python-arrays
rows:
  - {name: h5py, standard: hdf5, storage: file, offers: [window], untyped: true, data_sets: [array]}
