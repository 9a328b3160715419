name: Site

on:
  push:
    branches: [main]
  workflow_call:

permissions:
  contents: read

jobs:
  build:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v7
      - run: rustup toolchain install 1.95 --profile minimal && rustup default 1.95
      - run: cargo install --locked --features cli cargo-about@0.9.3
      - run: scripts/notices.sh > THIRD-PARTY-NOTICES.txt
      - run: NOTICES=THIRD-PARTY-NOTICES.txt scripts/build-site.sh site
      - run: cp site/index.html bestplay.html
      # The release workflow attaches every artifact whose name begins so.
      - uses: actions/upload-artifact@v7
        with:
          name: dist-site
          path: bestplay.html
      - if: github.ref_type == 'branch'
        uses: actions/upload-pages-artifact@v5
        with:
          path: site

  pages:
    if: github.ref_type == 'branch'
    needs: build
    runs-on: ubuntu-24.04
    concurrency: pages
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v5
