# A tag such as v1.0.0 builds three binaries, tries each on its own system, and drafts a release.
name: Release
on:
  push:
    tags: ["v*"]
permissions:
  contents: read
defaults:
  run:
    shell: bash
jobs:
  test:
    uses: ./.github/workflows/test.yml
  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { os: ubuntu-latest, built: hexwork, file: hexwork-linux-x86_64 }
          - { os: macos-latest, built: hexwork, file: hexwork-macos-aarch64 }
          - { os: windows-latest, built: hexwork.exe, file: hexwork-windows-x86_64.exe }
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    env:
      BINARY: dist/${{ matrix.file }}
    steps:
      - uses: actions/checkout@v5
      - uses: denoland/setup-deno@v2
        with:
          deno-version: 2.9.6
      - run: deno task compile && mv "dist/${{ matrix.built }}" "$BINARY"
      - name: The tag is the binary's version
        run: '[[ "$("$BINARY" --version)" == "hexwork ${GITHUB_REF_NAME#v} "* ]]'
      - name: The first contract
        run: '"$BINARY" --headless-script tests/scripts/first_contract.hex > "$BINARY.jsonl"'
      - name: The process tests, on the binary
        # Windows stores no runs.
        if: runner.os != 'Windows'
        run: HEXWORK_BIN="$BINARY" deno test --no-check --parallel --allow-all tests/{process,terminal}/*.proc.ts
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.file }}
          path: dist/${{ matrix.file }}*
  publish:
    needs: [test, build]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v5
      - uses: actions/download-artifact@v4
        with:
          path: dist
          merge-multiple: true
      - name: The three played the first contract alike
        working-directory: dist
        run: diff --from-file hexwork-*.jsonl && rm hexwork-*.jsonl
      - name: Checksums
        working-directory: dist
        run: sha256sum hexwork-* > SHA256SUMS
      - name: The tag's section of the changelog
        run: awk -v tag="${GITHUB_REF_NAME#v}" '/^## /{on=($2==tag); next} on' CHANGELOG.md > notes.md && test -s notes.md
      - run: gh release create "$GITHUB_REF_NAME" dist/* --draft --verify-tag --notes-file notes.md
        env:
          GH_TOKEN: ${{ github.token }}
