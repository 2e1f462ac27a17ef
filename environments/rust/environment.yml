channels:
  - conda-forge
  - nodefaults
dependencies:
  - rust=1.96.0
  # Only as the linker's driver. These are the core's versions, so they are downloaded once.
  - gcc_impl_linux-64=15.3
  - sysroot_linux-64=2.34
