# Arrow, with its Parquet and ORC readers. Libraries that environment.yml has too keep its pins.
channels:
  - conda-forge
  - nodefaults
dependencies:
  - libarrow=25.0.0=*cpu
  - libparquet=25.0.0
  - orc=2.3.1
  - libprotobuf=7.35.1
  - libthrift=0.22.0
  - zlib=1.3
  - zstd=1.5.7
