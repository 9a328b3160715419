#!/usr/bin/env bash
# Checks the published means of Mastermind on games too large for the tests, which stop at 20,000
# secrets. Usage: scripts/check-openings.sh [MOST_SECRETS]
set -euo pipefail
cd "$(dirname "$0")/.."

export BESTPLAY_MOST_SECRETS=${1:-300000}
cargo test --package bestplay-strategies --test policies -- --ignored --nocapture larger_openings
