name: Slow checks

on:
  schedule:
    - cron: "17 3 * * 1"
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  check:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { name: API, run: scripts/check-semver.sh }
          - { name: Arm, packages: qemu-user gcc-aarch64-linux-gnu libc6-dev-arm64-cross, run: scripts/check-arm.sh }
          - { name: Firefox, run: scripts/build-site.sh site && scripts/check-firefox.sh site/index.html }
          - { name: Every scenario, run: cargo build --locked && BESTPLAY_SCENARIOS=all scripts/check-web.sh target/debug/bestplay }
          - { name: Cargo installs, run: scripts/check-install.sh }
          - { name: Python installs, run: scripts/check-python-install.sh }
          - { name: Dask, run: "python3 -m venv venv && venv/bin/pip install . 'dask[distributed]' && venv/bin/python scripts/check_dask.py" }
          - { name: Large games, run: cargo test -p bestplay-strategies --test guessers -- --ignored && scripts/check-openings.sh }
          - { name: Long proofs, run: cargo build --release --locked && scripts/optima.py --check 20000 }
    name: ${{ matrix.name }}
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v7
        with:
          # The API is checked against the released commit.
          fetch-depth: 0
      - run: rustup toolchain install 1.95 --profile minimal && rustup default 1.95
      - if: matrix.packages
        run: sudo apt-get update && sudo apt-get install --yes ${{ matrix.packages }}
      - run: ${{ matrix.run }}
