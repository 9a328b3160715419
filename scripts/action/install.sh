#!/usr/bin/env bash
# The GitHub Action's first step: downloads a built release, and puts it on the later steps' PATH.
set -euo pipefail

fail() {
    echo "bestplay: $1" >&2
    exit 2
}

own_version=v$(sed -n 's/^version = "\(.*\)".*/\1/p' "$GITHUB_ACTION_PATH/Cargo.toml")
version=${INPUT_VERSION:-$own_version}
[[ $version =~ ^v[0-9][0-9A-Za-z.+-]*$ ]] || fail "the version must be a tag such as $own_version"

case $RUNNER_OS-$RUNNER_ARCH in
    Linux-X64) target=x86_64-unknown-linux-gnu ;;
    Linux-ARM64) target=aarch64-unknown-linux-gnu ;;
    macOS-X64) target=x86_64-apple-darwin ;;
    macOS-ARM64) target=aarch64-apple-darwin ;;
    Windows-X64) target=x86_64-pc-windows-msvc ;;
    *) fail "no release is built for $RUNNER_OS on $RUNNER_ARCH" ;;
esac

name=bestplay-$version-$target
cd "$RUNNER_TEMP"
if [[ ! -d $name ]]; then
    gh release download "$version" --repo "$ACTION_REPOSITORY" --pattern "$name.*" --clobber
    if [[ $RUNNER_OS == Windows ]]; then 7z x "$name.zip" >/dev/null; else tar xzf "$name.tar.gz"; fi
fi
echo "$RUNNER_TEMP/$name" >>"$GITHUB_PATH"
