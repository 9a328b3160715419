#!/usr/bin/env bash
# Runs an installed `bestplay` in an empty folder: the benchmark, each game and the server.
set -euo pipefail

bestplay=$1
empty=$(mktemp -d)
server=
trap '[[ -z $server ]] || kill "$server"; rm -rf "$empty"' EXIT
cd "$empty"

"$bestplay" --version
"$bestplay" bench >/dev/null
grep -q '^bulls:4x10,optimal,5040,1,1,26274,' bench-results/codes.csv
test -s bench-results/charts/mean-guesses-bulls-4x10.png
"$bestplay" heap --json | grep -qF '"solutions":[5,7,9]'
"$bestplay" chomp 7x4 --json | grep -qF '"winning_moves":[[4,3]]'
"$bestplay" tree --json | grep -qF '"payoffs":[["100","1"]]'

"$bestplay" serve --port 0 --no-open >serve.log &
server=$!
for _ in {1..100}; do
    address=$(grep -om1 'http://127.0.0.1:[0-9]*' serve.log) && break
    sleep 0.1
done
curl --silent --show-error --fail --noproxy '*' --output page.html "$address/"
grep -q bestplay page.html
