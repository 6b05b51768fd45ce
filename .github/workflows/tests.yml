# Runs the README's test command on each system.
name: Tests

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: tests-${{ github.ref }}
  cancel-in-progress: true

jobs:
  tests:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, windows-latest, macos-latest]
        python: ["3.11"]
        include:
          - os: ubuntu-latest
            python: "3.14"
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: ${{ matrix.python }}

      - name: Install what the tests of the real window and the downloads need
        if: runner.os == 'Linux'
        run: |
          sudo apt-get update -qq
          sudo apt-get install -y -qq xvfb xdotool x11-xkb-utils dbus at-spi2-core \
            python3-pyatspi libglib2.0-bin desktop-file-utils

      - name: Test
        if: runner.os != 'Windows'
        run: python3 -m venv .venv && .venv/bin/pip install -q -e ".[test]" && .venv/bin/pytest

      - name: Test in the Command Prompt
        if: runner.os == 'Windows'
        shell: cmd
        env:
          PY_PYTHON: ${{ matrix.python }} # or py takes the newest on the machine
        run: py -m venv .venv && .venv\Scripts\pip install -q -e ".[test]" && .venv\Scripts\pytest
