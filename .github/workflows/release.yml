# Builds the wheel and the conda package, and attaches them to the release of a version tag.
name: release
on:
  push:
    tags: ["v*"]
  workflow_dispatch:

jobs:
  build:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v4
      - uses: mamba-org/setup-micromamba@v2
        with:
          environment-name: packaging
          create-args: --channel conda-forge rattler-build
      - name: Build the wheel
        run: packaging/wheel/build.sh "$RUNNER_TEMP/dist"
      - name: Rank Python's JSON libraries from the wheel
        run: pipx run --spec "$RUNNER_TEMP"/dist/*.whl serbench run --mode smoke --lang python --format json
      - name: Build the conda package
        run: |
          micromamba run --name packaging rattler-build build --recipe packaging/conda \
            --channel conda-forge --output-dir "$RUNNER_TEMP/channel"
          cp "$RUNNER_TEMP"/channel/linux-64/*.conda "$RUNNER_TEMP/dist"
      - uses: actions/upload-artifact@v4
        with:
          name: packages
          path: ${{ runner.temp }}/dist

  publish:
    needs: build
    if: github.ref_type == 'tag'
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          name: packages
          path: dist
      - run: gh release create "$GITHUB_REF_NAME" dist/* --repo "$GITHUB_REPOSITORY" --notes "See CHANGELOG.md."
        env:
          GH_TOKEN: ${{ github.token }}
