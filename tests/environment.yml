# What the command-line tests run on.
channels:
  - conda-forge
  - nodefaults
dependencies:
  - python=3.13
  - pytest=8.4
  - pytest-xdist=3
  - jsonschema=4
