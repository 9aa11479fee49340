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
  checks:
    runs-on: ubuntu-24.04
    container:
      image: debian:13
      # Without an init process, nothing would collect the servers that the tests end.
      options: --init
    timeout-minutes: 90
    steps:
      - name: Install what the next two steps need
        run: apt-get update -qq && apt-get install -y -qq --no-install-recommends bzip2 ca-certificates curl git
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
      - name: Build, test and lint
        run: |
          git config --global --add safe.directory "$PWD"
          .ci/run
