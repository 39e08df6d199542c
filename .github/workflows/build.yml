name: build
on: [push, pull_request]
permissions:
  contents: read
jobs:
  verify:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-java@v4
        with: {distribution: temurin, java-version: 17, cache: maven}
      - run: bash .ci/run
  installer:
    strategy:
      fail-fast: false
      matrix:
        # macos-14 is Apple silicon. On Linux the window needs Xvfb for its training run.
        include:
          - {os: ubuntu-24.04, display: xvfb-run}
          - {os: windows-2022}
          - {os: macos-14}
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-java@v4
        with: {distribution: temurin, java-version: 17, cache: maven}
      - run: ${{ matrix.display }} mvn -B -ntp -Papp -Dinstaller=true -DskipTests package
        shell: bash
      - uses: actions/upload-artifact@v4
        with:
          name: loopkin-${{ matrix.os }}
          path: target/app/installer/*
