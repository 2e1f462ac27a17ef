# What every language needs: Ninja runs its builds, and the others fetch Debian's packages.
channels:
  - conda-forge
  - nodefaults
dependencies:
  - curl
  - libarchive
  - ninja=1.13
