name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

env:
  UV_PYTHON: "3.15"
  UV_MANAGED_PYTHON: "1" # PyInstaller needs its shared library

jobs:
  test:
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
      - uses: astral-sh/setup-uv@v6
      - name: Check that the tag names this version
        if: github.ref_type == 'tag'
        run: grep -Fx "__version__ = \"${GITHUB_REF_NAME#v}\"" pca_desktop/core/version.py
      - run: .ci/run
      - uses: actions/upload-artifact@v4
        with:
          name: download-python
          path: dist/pca_desktop-*
          if-no-files-found: error

  installer:
    needs: test
    strategy:
      fail-fast: false
      matrix:
        include:
          - os: windows-2022
          - os: macos-15
          # The Linux build runs on systems at least as new as the one that made it, so it is made in an
          # older one than the runner's. Testing the .deb mounts folders, which needs the privilege.
          - os: ubuntu-24.04
            container: { image: "ubuntu:22.04", options: --privileged }
    runs-on: ${{ matrix.os }}
    container: ${{ matrix.container }}
    timeout-minutes: 45
    steps:
      - name: Equip the container
        if: runner.os == 'Linux'
        run: apt-get update -qq && apt-get install -qq -y ca-certificates git
      - uses: actions/checkout@v4
      - uses: astral-sh/setup-uv@v6
      - name: Install NSIS
        if: runner.os == 'Windows'
        run: |
          choco install nsis --yes --no-progress
          echo 'C:\Program Files (x86)\NSIS' >> "$GITHUB_PATH"
      - run: packaging/build
      - run: packaging/check
      - name: Test the .deb in a minimal Debian
        if: runner.os == 'Linux'
        run: packaging/linux/check-deb
      - uses: actions/upload-artifact@v4
        with:
          name: download-${{ matrix.os }}
          path: dist/*
          if-no-files-found: error
      - uses: actions/upload-artifact@v4
        if: always()
        with:
          name: pictures-${{ matrix.os }}
          path: build/smoke

  draft:
    needs: installer
    if: github.ref_type == 'tag'
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          pattern: download-*
          merge-multiple: true
      - name: Draft the release
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          sha256sum -- * > SHA256SUMS
          gh release create "$GITHUB_REF_NAME" ./* --draft --title "PCA Desktop ${GITHUB_REF_NAME#v}" \
            --notes "The installers are not signed. docs/installing.md says what your system will ask."
