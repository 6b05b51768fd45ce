# Builds each download and sees it play. For a tag, attaches them all to its release.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch: # on a branch, a trial that publishes nothing

permissions:
  contents: read

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          # A build needs a C library as new as its builder's, and Debian 12's is older than the runner's.
          - system: linux
            os: ubuntu-latest
            container: python:3.11-bookworm
          - system: windows
            os: windows-latest
          - system: macos
            os: macos-15
    name: build (${{ matrix.system }})
    runs-on: ${{ matrix.os }}
    container: ${{ matrix.container }}
    timeout-minutes: 30
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        if: runner.os != 'Linux'
        with:
          python-version: "3.11"

      - name: Install a display
        if: runner.os == 'Linux'
        run: apt-get update -qq && apt-get install -y -qq xvfb xauth
      - name: Install NSIS
        if: runner.os == 'Windows'
        run: choco install nsis --yes --no-progress
      - name: Install the game and PyInstaller
        run: python -m pip install -q -e ".[app]"

      - name: Build, unless a tag differs from the version
        env:
          TAG: ${{ github.ref_type == 'tag' && github.ref_name || '' }}
        run: python tools/build_app.py build pack ${TAG:+--tag "$TAG"}

      - name: See it play
        if: runner.os != 'Linux'
        run: python tools/build_app.py check
      - name: See it play under Xvfb
        if: runner.os == 'Linux'
        run: xvfb-run --auto-servernum python tools/build_app.py check

      - uses: actions/upload-artifact@v6
        with:
          name: ${{ matrix.system }}
          path: dist/charlie-blackjack-*
          if-no-files-found: error

  attach:
    if: github.ref_type == 'tag'
    needs: build
    runs-on: ubuntu-latest
    timeout-minutes: 10
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          merge-multiple: true
      - name: Attach the downloads
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
          TAG: ${{ github.ref_name }}
          GUIDE: ${{ github.server_url }}/${{ github.repository }}/blob/${{ github.ref_name }}/docs/players/installing.md
        run: |
          sha256sum charlie-blackjack-* >SHA256SUMS
          if gh release view "$TAG" >/dev/null 2>&1; then
            gh release upload "$TAG" charlie-blackjack-* SHA256SUMS --clobber
          else
            gh release create "$TAG" charlie-blackjack-* SHA256SUMS --verify-tag \
              --title "Charlie Blackjack ${TAG#v}" \
              --notes "The downloads are not signed, so Windows and macOS warn about them. [How to install]($GUIDE)."
          fi
