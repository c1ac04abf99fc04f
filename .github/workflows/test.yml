name: test

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-24.04
    strategy:
      fail-fast: false
      matrix:
        python: ["3.11", "3.14"]
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: ${{ matrix.python }}
          cache: pip
      - run: bash .ci/run # Calls `make test`.

  # What the manual claims for these systems: doing a lab, handing in, marking and returning grades.
  elsewhere:
    runs-on: ${{ matrix.system }}
    strategy:
      fail-fast: false
      matrix:
        system: [macos-15, windows-2025]
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
          cache: pip
      - run: python -m pip install --editable '.[test]'
      - run: python -m pytest -q -m "not slow" tests/lib tests/checks tests/gradebook tests/export
      - run: python -m pytest -q tests/distribute/test_any_system.py
      - if: runner.os == 'macOS'
        run: regression-labs demo --students 30
