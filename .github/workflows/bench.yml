# Fails a pull request that makes the tick over 10% slower.
name: Bench
on:
  pull_request:
    branches: [main]
permissions:
  contents: read
jobs:
  against-main:
    runs-on: ubuntu-latest
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v5
        with:
          fetch-depth: 0
      - uses: denoland/setup-deno@v2
        with:
          deno-version: 2.9.6
      - run: deno task bench --against origin/main
