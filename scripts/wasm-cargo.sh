#!/usr/bin/env bash
# Runs a cargo command for WebAssembly, such as `scripts/wasm-cargo.sh clippy -p bestplay-wasm`.
# It adds the target with rustup, or else installs conda-forge's toolchain under target/.
set -euo pipefail
cd "$(dirname "$0")/.."

target=wasm32-unknown-unknown
conda=$PWD/target/ci-tools/wasm-rust
conda_version=1.96.0

if [[ ! -d $(rustc --print target-libdir --target $target) ]]; then
    if [[ -x $conda/bin/cargo ]] || ! rustup target add $target 2>/dev/null; then
        if [[ ! -x $conda/bin/cargo ]]; then
            command -v micromamba >/dev/null || {
                echo "Rust's $target target is missing: run 'rustup target add $target'" >&2
                exit 2
            }
            micromamba create --quiet --yes --prefix "$conda" --channel conda-forge \
                rust=$conda_version rust-std-$target=$conda_version >&2
        fi
        export PATH="$conda/bin:$PATH"
    fi
fi

# The stack is as large as a native thread's, and a phone is never asked for more than 1 GiB.
export CARGO_TARGET_WASM32_UNKNOWN_UNKNOWN_RUSTFLAGS="-C target-feature=+simd128 \
    -C link-arg=-zstack-size=2097152 -C link-arg=--max-memory=1073741824"
command=$1
shift
# A folder of its own, since the other toolchain would rebuild the native artefacts.
exec cargo "$command" --locked --target $target --target-dir target/wasm "$@"
