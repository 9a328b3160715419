#!/usr/bin/env bash
# Installs the last commit's Python package in three ways, each into a new virtual environment
# outside the checkout: from its wheel with no Rust on the PATH, from its source archive, from git.
set -euo pipefail
cd "$(dirname "$0")/.."

checkout=$PWD
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
# The three builds share their dependencies, and nothing with the checkout's own.
export CARGO_TARGET_DIR=$scratch/target

try_package() {
    python3 -m venv "$scratch/$1"
    PATH=$3 "$scratch/$1/bin/pip" install --quiet --disable-pip-version-check "$2"
    (cd "$scratch" && "$1/bin/python" -c '
import bestplay
assert bestplay.bench("mastermind:4x6", lambda it: it.candidates[0]).codes[0]["worst"] == 9')
    PATH=$3 scripts/try-installed.sh "$scratch/$1/bin/bestplay"
}

python3 -m venv "$scratch/tools"
"$scratch/tools/bin/pip" install --quiet --disable-pip-version-check maturin
git clone --quiet "$checkout" "$scratch/clone"
(cd "$scratch/clone" && "$scratch/tools/bin/maturin" sdist --out "$scratch/dist" &&
    "$scratch/tools/bin/maturin" build --quiet --release --out "$scratch/dist")

without_rust=$(getconf PATH)
if PATH=$without_rust command -v cargo; then
    echo "Rust is on the system's own PATH, so the wheel cannot be shown not to need it." >&2
    exit 2
fi
try_package from-wheel "$scratch"/dist/*.whl "$without_rust"
try_package from-archive "$scratch"/dist/*.tar.gz "$PATH"
try_package from-git "git+file://$checkout@$(git rev-parse HEAD)" "$PATH"
echo "All three installations work."
