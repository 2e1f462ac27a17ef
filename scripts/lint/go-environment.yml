channels:
  - conda-forge
  - nodefaults
dependencies:
  - staticcheck=2026.1
