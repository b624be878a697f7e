name: Test and build

on: [push, pull_request, workflow_dispatch]

permissions:
  contents: read

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 24
          cache: npm
      - name: Let Chromium start its sandbox
        if: runner.os == 'Linux'
        run: sudo sysctl -w kernel.apparmor_restrict_unprivileged_userns=0
      - run: npm test
      - if: runner.os == 'Linux'
        run: npm run test:installs
      - run: npm run package -- --installers
        env:
          CSC_IDENTITY_AUTO_DISCOVERY: false
          STAVKA_HOMEPAGE: ${{ github.server_url }}/${{ github.repository }}
      - uses: actions/upload-artifact@v4
        with:
          name: stavka-${{ runner.os }}
          path: dist/stavka-*
