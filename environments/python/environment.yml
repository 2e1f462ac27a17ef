# 3.13 is the newest Python for which amazon-ion has a wheel with its C extension.
channels:
  - conda-forge
  - nodefaults
dependencies:
  - python=3.13.16
  - pip
  # For protoc.
  - libprotobuf=7.35.1
  # PyPI has no wheel of it.
  - pyhocon=0.3.63
