#!/usr/bin/env bash
# Fails unless the CSV files and the report in bench-results/ are what the code produces now.
# Timings are not compared. It runs the binary that is given, or else a release build.
set -euo pipefail

bestplay=(cargo run --release --locked --quiet --)
(($# == 0)) || bestplay=("$(realpath "$1")")
cd "$(dirname "$0")/.."

fresh=$(mktemp -d)
trap 'rm -rf "$fresh"' EXIT
"${bestplay[@]}" bench --out "$fresh" >/dev/null

if ! diff --recursive --unified=0 --ignore-matching-lines='charts/speed-\|^$' \
    --exclude=timings.csv --exclude=baseline.csv --exclude=optima.csv \
    --exclude=census --exclude=charts --exclude='.*' \
    bench-results "$fresh"; then
    echo "bench-results/ is out of date; run scripts/regenerate.sh and commit it." >&2
    exit 1
fi
echo "bench-results/ is what the code produces."
