# What bench/commands.sh times with.
channels:
  - conda-forge
  - nodefaults
dependencies:
  - hyperfine=1.20
