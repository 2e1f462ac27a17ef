channels:
  - conda-forge
  - nodefaults
dependencies:
  - openjdk=25.0.2
  - ktlint=1.8.0
