name: Build

on:
  push:
    branches: [main]
    tags: ['v*']
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: ${{ github.event_name == 'pull_request' }}

defaults:
  run:
    shell: bash

jobs:
  build:
    name: ${{ matrix.system }}
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 90
    strategy:
      fail-fast: false
      matrix:
        include:
          # A .deb depends on the libraries of the release that built it, so an older release serves more users.
          - system: linux
            runner: ubuntu-24.04
          # This image has WiX 3, which Java 17's jpackage needs.
          - system: windows
            runner: windows-2022
          # A package holds a runtime for one kind of processor.
          - system: macos-arm
            runner: macos-15
          - system: macos-intel
            runner: macos-15-intel
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false

      - uses: actions/setup-java@v5
        with:
          distribution: temurin
          java-version: 17
          cache: maven

      - name: Install what the tests and the .deb need
        if: runner.os == 'Linux'
        run: |
          sudo apt-get update
          sudo apt-get install -y --no-install-recommends fakeroot libgtk-3-0t64 fonts-dejavu-core

      - name: Test
        id: test
        run: mvn -B -ntp verify

      # Also after a failed test, so that one run shows all that is wrong on a system.
      - name: Build the package
        if: ${{ !cancelled() && steps.test.outcome != 'skipped' }}
        run: mvn -B -ntp -Pinstaller package

      - name: Keep the package
        uses: actions/upload-artifact@v7
        with:
          name: lote-${{ matrix.system }}
          path: target/installer/
          if-no-files-found: error

      - name: Keep the test reports
        if: failure()
        uses: actions/upload-artifact@v7
        with:
          name: test-reports-${{ matrix.system }}
          path: target/surefire-reports/
