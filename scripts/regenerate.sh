#!/usr/bin/env bash
# Measures bench-results/ afresh. The baseline and the Chomp census stay as they are;
# `bestplay check --update` records a new baseline.
set -euo pipefail
cd "$(dirname "$0")/.."

cargo run --release --locked -- bench --fresh "$@"
