# The array libraries, without MPI. Libraries that environment.yml has too keep its pins.
channels:
  - conda-forge
  - nodefaults
dependencies:
  - hdf5=2.1.0=nompi*
  - libadios2=2.12.1=nompi*
  - libnetcdf=4.10.1=nompi*
  - zlib=1.3
  - zstd=1.5.7
