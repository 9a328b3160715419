name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  notices:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v7
      - run: rustup toolchain install 1.95 --profile minimal && rustup default 1.95
      - run: cargo install --locked --features cli cargo-about@0.9.3
      - run: scripts/notices.sh > THIRD-PARTY-NOTICES.txt
      - uses: actions/upload-artifact@v7
        with:
          name: notices
          path: THIRD-PARTY-NOTICES.txt

  build:
    needs: notices
    strategy:
      matrix:
        include:
          # A binary needs the glibc that it was built with, and this container's is 2.35.
          - { os: ubuntu-24.04, container: "buildpack-deps:22.04", target: x86_64-unknown-linux-gnu }
          - { os: ubuntu-24.04-arm, container: "buildpack-deps:22.04", target: aarch64-unknown-linux-gnu }
          - { os: macos-latest, target: aarch64-apple-darwin }
          - { os: macos-latest, target: x86_64-apple-darwin }
          - { os: windows-latest, target: x86_64-pc-windows-msvc }
    runs-on: ${{ matrix.os }}
    container: ${{ matrix.container }}
    defaults:
      run:
        shell: bash
    env:
      TARGET: ${{ matrix.target }}
      # A student's Windows may lack the Visual C++ runtime.
      CARGO_TARGET_X86_64_PC_WINDOWS_MSVC_RUSTFLAGS: -C target-feature=+crt-static
    steps:
      - uses: actions/checkout@v7
      - uses: actions/download-artifact@v8
        with:
          name: notices
      - name: Install rustup, which the container lacks
        if: matrix.container
        run: |
          curl --proto '=https' --tlsv1.2 -sSf https://sh.rustup.rs | sh -s -- -y --default-toolchain none
          echo "$HOME/.cargo/bin" >> "$GITHUB_PATH"
      - run: rustup toolchain install 1.95 --profile minimal --target "$TARGET"
      - run: cargo +1.95 install --locked --path crates/cli --target "$TARGET" --root installed
      - run: installed/bin/bestplay codes optimal --game mastermind:4x6
      - name: Pack the binary with its licences
        run: |
          name="bestplay-$GITHUB_REF_NAME-$TARGET"
          mkdir dist "$name"
          cp installed/bin/* README.md README.ru.md LICENSE-* THIRD-PARTY-NOTICES.txt "$name"
          if [[ $RUNNER_OS == Windows ]]; then
            7z a "dist/$name.zip" "$name"
          else
            tar czf "dist/$name.tar.gz" "$name"
          fi
      - uses: actions/upload-artifact@v7
        with:
          name: dist-${{ matrix.target }}
          path: dist/*

  wheels:
    needs: notices
    strategy:
      matrix:
        include:
          # The wheel takes the name of the oldest glibc that its code will run on.
          - { os: ubuntu-24.04, container: "quay.io/pypa/manylinux_2_28_x86_64", target: x86_64-unknown-linux-gnu }
          - { os: ubuntu-24.04-arm, container: "quay.io/pypa/manylinux_2_28_aarch64", target: aarch64-unknown-linux-gnu }
          - { os: macos-latest, target: aarch64-apple-darwin }
          - { os: macos-latest, target: x86_64-apple-darwin }
          - { os: windows-latest, target: x86_64-pc-windows-msvc }
    runs-on: ${{ matrix.os }}
    container: ${{ matrix.container }}
    defaults:
      run:
        shell: bash
    env:
      TARGET: ${{ matrix.target }}
      RUSTUP_TOOLCHAIN: "1.95"
    steps:
      - uses: actions/checkout@v7
      - uses: actions/download-artifact@v8
        with:
          name: notices
      - name: Install rustup, and choose one of the container's Pythons
        if: matrix.container
        run: |
          curl --proto '=https' --tlsv1.2 -sSf https://sh.rustup.rs | sh -s -- -y --default-toolchain none
          printf '%s\n' "$HOME/.cargo/bin" /opt/python/cp311-cp311/bin >> "$GITHUB_PATH"
      - run: rustup toolchain install 1.95 --profile minimal --target "$TARGET"
      - run: pipx run maturin build --locked --release --strip --target "$TARGET" --out dist
      - if: matrix.target == 'aarch64-apple-darwin'
        run: pipx run maturin sdist --out dist
      - uses: actions/upload-artifact@v7
        with:
          name: dist-wheel-${{ matrix.target }}
          path: dist/*

  site:
    uses: ./.github/workflows/site.yml
    # Its job for Pages asks for these, although a tag skips that job.
    permissions:
      contents: read
      pages: write
      id-token: write

  publish:
    needs: [build, wheels, site]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          pattern: dist-*
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" --repo "$GITHUB_REPOSITORY" --generate-notes ./*
        env:
          GH_TOKEN: ${{ github.token }}
