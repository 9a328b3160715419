#!/usr/bin/env bash
# Checks the three stable libraries against a release with cargo-semver-checks, which it builds
# under target/ if it is not installed. Usage: scripts/check-semver.sh [COMMIT]
set -euo pipefail
cd "$(dirname "$0")/.."

release=${1:-40fb8e5}
export PATH="$PATH:$PWD/target/ci-tools/bin"
command -v cargo-semver-checks >/dev/null ||
    cargo install --debug --locked --root target/ci-tools cargo-semver-checks

# Before 1.0 a new version number would excuse any break, and the promise makes no such exception.
cargo semver-checks --baseline-rev "$release" --release-type minor --default-features \
    --package bestplay-engine --package bestplay-strategies --package bestplay-harness
