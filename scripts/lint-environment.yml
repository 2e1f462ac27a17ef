# What scripts/lint.sh runs.
channels:
  - conda-forge
  - nodefaults
dependencies:
  # For the compiler's own headers, which clang-tidy needs.
  - clang-22=22.1
  - clang-tools=22.1
  - ruff=0.16
  - shellcheck=0.11
