#!/usr/bin/env bash
# Installs the last commit in both supported ways, and runs each binary in an empty folder.
set -euo pipefail
cd "$(dirname "$0")/.."

checkout=$PWD
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
# In the checkout's target folder, cargo would take an earlier build for that of the commit.
export CARGO_TARGET_DIR=$scratch/target

cargo install --locked --git "file://$checkout" --rev "$(git rev-parse HEAD)" \
    --root "$scratch/from-git" bestplay
scripts/try-installed.sh "$scratch/from-git/bin/bestplay"

# The packages are not published, so a patch points each one at its unpacked neighbours.
cargo package --workspace --exclude bestplay-python --exclude bestplay-wasm --locked --no-verify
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
scripts/try-installed.sh "$CARGO_TARGET_DIR/release/bestplay"

echo "Both installations work."
