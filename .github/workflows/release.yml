# Publishes the package that action.yml installs, for a tag such as v0.2.0.
name: release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  package:
    runs-on: ubuntu-latest
    container: debian:12
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v6
      - run: ci/test
      # The action must know the file's name without knowing the version.
      - run: |
          cpack --config build/CPackConfig.cmake -B package
          mv package/*.deb "mlir-assay_$(dpkg --print-architecture).deb"
      - uses: actions/upload-artifact@v6
        with:
          name: package
          path: mlir-assay_*.deb
          if-no-files-found: error

  publish:
    needs: package
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          name: package
      - run: gh release create "$GITHUB_REF_NAME" --verify-tag --notes "See CHANGELOG.md." mlir-assay_*.deb
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
