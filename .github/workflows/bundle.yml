# This workflow has never been run. docs/platforms.md says what has been tried, and where.
name: Bundle

on:
  workflow_dispatch:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  bundle:
    strategy:
      fail-fast: false
      matrix:
        # A bundle runs on the system that built it and on newer ones, so these are old on purpose.
        system: [windows-2022, macos-14, macos-15-intel, ubuntu-22.04]
    runs-on: ${{ matrix.system }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.12"
      - run: python scripts/bundle
      - run: dist/Rumpus/rumpus match carpetball --games 2
        shell: bash
      - uses: actions/upload-artifact@v4
        with:
          name: Rumpus-${{ matrix.system }}
          path: dist/Rumpus-*
          if-no-files-found: error
