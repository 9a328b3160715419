#!/bin/sh
# Runs the page's main scenarios in Firefox, against a bestplay binary or a built index.html.
# Needs Node.js 20 or later, and Firefox on the PATH or named by the variable FIREFOX.
set -eu

if [ $# -ne 1 ] || [ ! -f "$1" ]; then
    echo "usage: $0 FILE, such as target/debug/bestplay or site/index.html" >&2
    exit 2
fi
file=$(cd "$(dirname "$1")" && pwd)/$(basename "$1")
case $file in
    *.html) export BESTPLAY_SITE="$file" ;;
    *) export BESTPLAY="$file" ;;
esac

cd "$(dirname "$0")/../crates/web"
npm ci --ignore-scripts --no-audit --no-fund
BESTPLAY_BROWSER=firefox npm run --silent test
