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
        run: git config --global --add safe.directory '*' && bash .ci/run
