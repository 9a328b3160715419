#!/usr/bin/env bash
# Fails unless the CSV files and the report in bench-results/ are what the code produces now.
# Timings are not compared. Arguments, such as `--jobs 1`, go to `bestplay bench`.
set -euo pipefail
cd "$(dirname "$0")/.."

fresh=$(mktemp -d)
trap 'rm -rf "$fresh"' EXIT
cargo run --release --locked --quiet -- bench --out "$fresh" "$@" >/dev/null

if ! diff --recursive --unified=0 \
    --exclude=timings.csv --exclude=baseline.csv --exclude=census --exclude=charts --exclude='.*' \
    bench-results "$fresh"; then
    echo "bench-results/ is out of date; run scripts/regenerate.sh and commit it." >&2
    exit 1
fi
echo "bench-results/ is what the code produces."
