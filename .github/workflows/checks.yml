# Runs .ci/run on each push, and before a release.
name: Checks

on:
  push:
    branches: ["**"]
  pull_request:
  workflow_call:

permissions:
  contents: read

jobs:
  checks:
    runs-on: ubuntu-latest
    container: node:22-bookworm # the circuit board's checks need Debian 12's KiCad 6
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: mamba-org/setup-micromamba@v3
      - name: Install Python
        run: apt-get update -qq && apt-get install -y -qq python3-venv python3-dev
      - name: Check
        env:
          HOME: /root # the usual one belongs to another user, and Firefox then refuses to start
          MICROPYTHON_UF2: /tmp/micropython.uf2 # without it, the tests on the emulated chip are skipped
        run: |
          git config --global --add safe.directory '*'
          make .venv/dev
          .venv/bin/python -m dev.fetch_micropython "$MICROPYTHON_UF2"
          bash .ci/run
