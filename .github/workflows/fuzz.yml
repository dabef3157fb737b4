# A short campaign for each pull request, and a nightly one that goes on from
# the night before. Both fail only on a bug that corpus/known-bugs.txt lacks.
name: fuzz

on:
  pull_request:
  schedule:
    - cron: "17 2 * * *"
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: fuzz-${{ github.ref }}
  cancel-in-progress: ${{ github.event_name == 'pull_request' }}

env:
  CCACHE_DIR: /tmp/ccache

jobs:
  pull-request:
    if: github.event_name == 'pull_request'
    runs-on: ubuntu-latest
    container: debian:12
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
      - uses: actions/cache/restore@v4
        with:
          path: /tmp/ccache
          key: ccache-${{ github.sha }}
          restore-keys: ccache-
      - run: ci/replay --junit replay.xml
      - run: ci/fuzz --time 120 --out campaign
        if: ${{ !cancelled() }}
      - run: ci/report campaign
        if: ${{ !cancelled() }}
      - uses: actions/upload-artifact@v4
        if: ${{ !cancelled() }}
        with:
          name: findings
          path: |
            replay.xml
            campaign/report.html
            campaign/findings

  shard:
    if: github.event_name != 'pull_request'
    runs-on: ubuntu-latest
    container: debian:12
    timeout-minutes: 120
    strategy:
      fail-fast: false
      matrix:
        shard: [1, 2, 3, 4]
    steps:
      - uses: actions/checkout@v4
      - uses: actions/cache/restore@v4
        with:
          path: /tmp/ccache
          key: ccache-${{ github.sha }}
          restore-keys: ccache-
      - uses: actions/cache/restore@v4
        with:
          path: campaign
          key: campaign-${{ github.run_id }}
          restore-keys: campaign-
      - run: ci/fuzz --time 3600 --seed "$GITHUB_RUN_ID" --shard "$SHARD" --out campaign
        env:
          SHARD: ${{ matrix.shard }}/${{ strategy.job-total }}
      - uses: actions/upload-artifact@v4
        if: ${{ !cancelled() }}
        with:
          name: shard-${{ matrix.shard }}
          path: campaign
          overwrite: true
          retention-days: 3

  report:
    needs: shard
    if: ${{ !cancelled() && github.event_name != 'pull_request' }}
    runs-on: ubuntu-latest
    container: debian:12
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
      - uses: actions/cache/restore@v4
        with:
          path: /tmp/ccache
          key: ccache-${{ github.sha }}
          restore-keys: ccache-
      - uses: actions/download-artifact@v4
        with:
          pattern: shard-*
          path: shards
      - run: ci/report campaign shards/*
      # A night with a new bug fails, but must be kept all the same.
      - uses: actions/cache/save@v4
        if: ${{ !cancelled() && hashFiles('campaign/summary.json') != '' }}
        with:
          path: campaign
          key: campaign-${{ github.run_id }}-${{ github.run_attempt }}
      - uses: actions/cache/save@v4
        if: ${{ !cancelled() }}
        with:
          path: /tmp/ccache
          key: ccache-${{ github.sha }}
      - uses: actions/upload-artifact@v4
        if: ${{ !cancelled() }}
        with:
          name: campaign
          path: campaign
          overwrite: true
