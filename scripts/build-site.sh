#!/usr/bin/env bash
# Writes DIR/index.html: the whole page and its engine in one file. It needs Rust and Node.js 20,
# and installs the rest under target/. BESTPLAY may name a built binary, to save building one,
# and NOTICES a file from scripts/notices.sh, to be included.
set -euo pipefail

if (($# != 1)); then
    echo "usage: $0 DIR" >&2
    exit 2
fi
command -v npm >/dev/null || {
    echo "Node.js 20 or later is needed, with npm: see https://nodejs.org" >&2
    exit 2
}
mkdir -p "$1"
out=$(cd "$1" && pwd)
bestplay=(cargo run --quiet --locked --package bestplay --)
[[ -z ${BESTPLAY:-} ]] || bestplay=("$(realpath "$BESTPLAY")")
cd "$(dirname "$0")/.."

parts=target/site-parts
scripts/wasm-cargo.sh build --profile site --package bestplay-wasm
cargo run --quiet --locked --package bestplay-wasm --features bind --example bind -- \
    target/wasm/wasm32-unknown-unknown/site/bestplay_wasm.wasm $parts
"${bestplay[@]}" codes optimal --save $parts/classic-tree.txt >/dev/null

cd crates/web
[[ node_modules/.package-lock.json -nt package-lock.json ]] ||
    npm ci --ignore-scripts --no-audit --no-fund
node site/build.js "$out/index.html"
