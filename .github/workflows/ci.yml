name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  ci:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      # The minimum Rust version of Cargo.toml, so that it stays true.
      - run: rustup toolchain install 1.95 --profile default && rustup default 1.95
      - run: bash .ci/run
