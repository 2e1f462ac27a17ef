# The Python of environments/python, for the libraries of tables, arrays and tensors.
channels:
  - conda-forge
  - nodefaults
dependencies:
  - python=3.13.16
  - pip
