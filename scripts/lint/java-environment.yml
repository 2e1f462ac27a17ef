channels:
  - conda-forge
  - nodefaults
dependencies:
  - openjdk=25.0.2
  - google-java-format=1.35.0
