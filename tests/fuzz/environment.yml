# What tests/fuzz/run.sh compiles with.
channels:
  - conda-forge
  - nodefaults
dependencies:
  - clang-22=22.1
  - compiler-rt22=22.1
