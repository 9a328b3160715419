#!/bin/sh
# Checks the web page: its linter, its types, and its tests in Chromium against BINARY.
# Needs Node.js 20 or later, and Chromium on the PATH or named by the variable CHROMIUM.
set -eu

if [ $# -ne 1 ] || [ ! -x "$1" ]; then
    echo "usage: $0 BINARY, such as target/debug/bestplay" >&2
    exit 2
fi
BESTPLAY=$(cd "$(dirname "$1")" && pwd)/$(basename "$1")
export BESTPLAY

cd "$(dirname "$0")/../crates/web"
npm ci --ignore-scripts --no-audit --no-fund
npm run --silent lint
npm run --silent types
npm run --silent test
