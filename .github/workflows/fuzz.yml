# A nightly campaign that goes on from the night before. It fails only on a bug
# that corpus/known-bugs.txt lacks.
name: fuzz

on:
  schedule:
    - cron: "17 2 * * *"
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: fuzz-${{ github.ref }}

env:
  CCACHE_DIR: /tmp/ccache

jobs:
  shard:
    runs-on: ubuntu-latest
    container: debian:12
    timeout-minutes: 120
    strategy:
      fail-fast: false
      matrix:
        shard: [1, 2, 3, 4]
    steps:
      - uses: actions/checkout@v6
      - uses: actions/cache/restore@v5
        with:
          path: /tmp/ccache
          key: ccache-${{ github.sha }}
          restore-keys: ccache-
      - uses: actions/cache/restore@v5
        with:
          path: campaign
          key: campaign-${{ github.run_id }}
          restore-keys: campaign-
      - run: ci/fuzz --time 1h --seed "$GITHUB_RUN_ID" --shard "$SHARD" --out campaign
        env:
          SHARD: ${{ matrix.shard }}/${{ strategy.job-total }}
      # Artifacts lose execute bits and hidden files.
      - run: tar -cf "shard-$SHARD.tar" --transform "s/^campaign/$SHARD/S" campaign
        if: ${{ !cancelled() }}
        env:
          SHARD: ${{ matrix.shard }}
      - uses: actions/upload-artifact@v6
        if: ${{ !cancelled() }}
        with:
          name: shard-${{ matrix.shard }}
          path: shard-*.tar
          overwrite: true
          retention-days: 3

  report:
    needs: shard
    if: ${{ !cancelled() }}
    runs-on: ubuntu-latest
    container: debian:12
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v6
      - uses: actions/cache/restore@v5
        with:
          path: /tmp/ccache
          key: ccache-${{ github.sha }}
          restore-keys: ccache-
      - uses: actions/download-artifact@v7
        with:
          pattern: shard-*
          merge-multiple: true
      - run: mkdir shards && cat shard-*.tar | tar -xif - -C shards
      - run: ci/report campaign shards/1 shards/2 shards/3 shards/4
      # A night with a new bug fails, but must be kept all the same.
      - uses: actions/cache/save@v5
        if: ${{ !cancelled() && hashFiles('campaign/summary.json') != '' }}
        with:
          path: campaign
          key: campaign-${{ github.run_id }}-${{ github.run_attempt }}
      - run: tar -cf campaign.tar campaign
        if: ${{ !cancelled() }}
      - uses: actions/upload-artifact@v6
        if: ${{ !cancelled() }}
        with:
          name: campaign
          path: |
            campaign/report.html
            campaign.tar
          overwrite: true
