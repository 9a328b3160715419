#!/usr/bin/env bash
# Tests the NEON path of the guessing kernels under emulation, which says nothing of its speed.
# It needs Debian's qemu-user and gcc-aarch64-linux-gnu. It adds Rust's Arm target with rustup, or
# else installs conda-forge's toolchain under target/.
set -euo pipefail
cd "$(dirname "$0")/.."

target=aarch64-unknown-linux-gnu
conda=$PWD/target/ci-tools/arm-rust
# The last version for which conda-forge has the Arm library.
conda_version=1.94.0

fail() {
    echo "$1" >&2
    exit 2
}

command -v qemu-aarch64 >/dev/null || fail "qemu-aarch64 is missing: install qemu-user"
command -v aarch64-linux-gnu-gcc >/dev/null || fail "the linker is missing: install gcc-aarch64-linux-gnu"
if [[ ! -d $(rustc --print target-libdir --target $target) ]]; then
    if [[ ! -x $conda/bin/cargo ]] && ! rustup target add $target 2>/dev/null; then
        command -v micromamba >/dev/null || fail "Rust's Arm target is missing: run 'rustup target add $target'"
        micromamba create --quiet --yes --prefix "$conda" --channel conda-forge \
            rust=$conda_version rust-std-$target=$conda_version
    fi
    export PATH="$conda/bin:$PATH"
fi

export CARGO_TARGET_AARCH64_UNKNOWN_LINUX_GNU_LINKER=aarch64-linux-gnu-gcc
export CARGO_TARGET_AARCH64_UNKNOWN_LINUX_GNU_RUNNER="qemu-aarch64 -L /usr/aarch64-linux-gnu"
# An engine that lacked the path would fail its test of this variable.
export BESTPLAY_SIMD=neon

arm_test() {
    cargo test --locked --ignore-rust-version --target $target --target-dir target/arm "$@"
}

# Each kernel against a plain one, and then whole strategies and optima against the reference totals.
arm_test -p bestplay-engine -p bestplay-strategies --lib --test policies --test guessers --test codes -- \
    guessing:: vector_path:: reference:: every_published_optimum
