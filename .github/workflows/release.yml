# Publishes a tag such as v2.0.0: its files as a release, and its site on GitHub Pages.
# docs/contribute/releasing.md says what the repository must allow first.
name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  checks:
    uses: ./.github/workflows/checks.yml

  release:
    needs: checks
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - uses: actions/setup-node@v6
        with:
          node-version: 22
      - name: Build
        run: make dist ARGS="--tag $GITHUB_REF_NAME"
      - name: Boot the Pico's image on the emulated chip
        run: |
          make .venv/dev
          PASSBOMB_UF2="dist/passbomb-${GITHUB_REF_NAME#v}-pico.uf2" \
            .venv/bin/pytest --slow host_tests/tools/deploy/test_on_chip.py -k released_image
      - name: Publish the files
        env:
          GH_TOKEN: ${{ github.token }}
        run: >-
          gh release create "$GITHUB_REF_NAME" dist/passbomb-* dist/SHA256SUMS
          --verify-tag --generate-notes
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist/site

  site:
    needs: release
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v5
