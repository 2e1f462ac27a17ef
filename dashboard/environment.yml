# Builds and tests the dashboard. Reading one needs only a browser.
channels:
  - conda-forge
  - nodefaults
dependencies:
  - nodejs=24
