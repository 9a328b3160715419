#!/usr/bin/env bash
# Installs the last commit in both supported ways, and runs each binary in an empty folder.
set -euo pipefail
cd "$(dirname "$0")/.."

checkout=$PWD
scratch=$(mktemp -d)
server=
trap '[[ -z $server ]] || kill "$server"; rm -rf "$scratch"' EXIT
# In the checkout's target folder, cargo would take an earlier build for that of the commit.
export CARGO_TARGET_DIR=$scratch/target

try_binary() {
    local bestplay=$1/bin/bestplay address=
    mkdir "$1/empty"
    cd "$1/empty"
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
    kill "$server"
    server=
    cd "$checkout"
}

cargo install --locked --git "file://$checkout" --rev "$(git rev-parse HEAD)" \
    --root "$scratch/from-git" bestplay
try_binary "$scratch/from-git"

# The packages are not published, so a patch points each one at its unpacked neighbours.
cargo package --workspace --locked --no-verify
patches=()
for archive in "$CARGO_TARGET_DIR"/package/*.crate; do
    tar xzmf "$archive" -C "$scratch"
    package=$(basename "$archive" .crate)
    if [[ ${package%-*} == bestplay ]]; then
        binary_package=$scratch/$package
    else
        patches+=(--config "patch.crates-io.${package%-*}.path='$scratch/$package'")
    fi
done
(cd "$binary_package" && cargo build --release "${patches[@]}")
mkdir -p "$scratch/from-packages/bin"
cp "$CARGO_TARGET_DIR/release/bestplay" "$scratch/from-packages/bin"
try_binary "$scratch/from-packages"

echo "Both installations work."
