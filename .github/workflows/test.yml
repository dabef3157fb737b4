# The tests, and then the gate as other projects use it. Debian's mlir-opt has
# the linked MLIR's bugs, so against it any finding is a fault of this change.
name: test

on:
  pull_request:
  push:
    branches: [main]
  schedule:
    - cron: "47 1 * * *"

permissions:
  contents: read

concurrency:
  group: test-${{ github.ref }}
  cancel-in-progress: ${{ github.event_name == 'pull_request' }}

env:
  CCACHE_DIR: /tmp/ccache

jobs:
  test:
    runs-on: ubuntu-latest
    container: debian:12
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v6
      - uses: actions/cache@v5
        with:
          path: /tmp/ccache
          key: ccache-${{ github.sha }}
          restore-keys: ccache-
      - run: ci/test
        env:
          ASSAY_NIGHTLY: ${{ github.event_name == 'schedule' && '1' || '' }}
      - run: ci/replay --junit replay.xml
        if: ${{ !cancelled() }}
      - run: ci/show-junit replay.xml
        if: ${{ !cancelled() && hashFiles('replay.xml') != '' }}
      - run: cpack --config build/CPackConfig.cmake -B package && mv package/*.deb mlir-assay.deb
      - uses: ./
        with:
          package: mlir-assay.deb
          baseline: mlir-opt-22
