name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-node@v7
        with:
          node-version: 26
      - run: npm test
      - run: npm run test:slow

  # Every check of .ci/run, which needs Debian's chromium and bubblewrap.
  all-checks:
    runs-on: ubuntu-latest
    timeout-minutes: 90
    container:
      image: node:26-trixie
      # bubblewrap creates namespaces and mounts, which Docker denies by default.
      options: --privileged
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      # The checkout belongs to the runner's user, and the container runs as root.
      - run: git config --system --add safe.directory "$GITHUB_WORKSPACE"
      - run: .ci/run
