library: netCDF-C
url: https://github.com/Unidata/netcdf-c
language: cpp
prebuilt: true
environment: arrays
link: -lnetcdf
rows:
  - name: netcdf-classic
    standard: netcdf
    data_sets: [array]
    encoding: netcdf-classic
    versions: [classic, 64-bit-offset]
    storage: file
    offers: [window]
    untyped: true
    lacks: {i64: &narrow the classic format has no 64-bit integers, u64: *narrow, timestamp: *narrow}
  - name: netcdf-4
    standard: netcdf
    data_sets: [array]
    encoding: netcdf-4
    versions: [netcdf-4]
    storage: file
    offers: [window]
    untyped: true
