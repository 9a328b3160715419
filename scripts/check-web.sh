#!/bin/sh
# Checks the web page: its linter, its types, and its scenarios in Chromium: all against BINARY, and
# the main ones on the one-file site, which it builds in target/site/. BESTPLAY_SCENARIOS=all runs
# all on both.
# Needs Node.js 20 or later, and Chromium on the PATH or named by the variable CHROMIUM.
set -eu

if [ $# -ne 1 ] || [ ! -x "$1" ]; then
    echo "usage: $0 BINARY, such as target/debug/bestplay" >&2
    exit 2
fi
BESTPLAY=$(cd "$(dirname "$1")" && pwd)/$(basename "$1")
export BESTPLAY

cd "$(dirname "$0")/.."
site=$PWD/target/site
scripts/build-site.sh "$site"
cd crates/web
npm run --silent lint
npm run --silent types
node --test --test-reporter=spec browser-tests/engine.test.js
BESTPLAY_SCENARIOS=all npm run --silent test
BESTPLAY_SCENARIOS=${BESTPLAY_SCENARIOS:-main} BESTPLAY_SITE=$site/index.html npm run --silent test
