library: netCDF4
url: https://github.com/Unidata/netcdf4-python
language: python
build_seconds: {fixed: 0.3, per_field: 0}
prebuilt: true
environment: python-arrays
rows:
  - name: netcdf4-classic
    standard: netcdf
    data_sets: [array]
    encoding: netcdf-classic
    versions: [classic, 64-bit-offset]
    storage: file
    offers: [window]
    untyped: true
    lacks: {i64: &narrow the classic format has no 64-bit integers, u64: *narrow, timestamp: *narrow}
  - name: netcdf4
    standard: netcdf
    data_sets: [array]
    encoding: netcdf-4
    versions: [netcdf-4]
    storage: file
    offers: [window]
    untyped: true
