#!/usr/bin/env bash
# Prints the notices of everything that is built into the binary. It needs cargo-about.
set -euo pipefail
cd "$(dirname "$0")/.."

cargo fetch --locked
cargo about generate --frozen --fail --manifest-path crates/cli/Cargo.toml \
    --config .github/notices/about.toml .github/notices/template.hbs
for notice in crates/harness/LICENSE-DEJAVU crates/harness/words/LICENSE-*; do
    printf '\n======== %s\n\n' "${notice##*/}"
    cat "$notice"
done
