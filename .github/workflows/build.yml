name: Test and build

on: [push, pull_request, workflow_dispatch]

permissions:
  contents: read

jobs:
  # The window tests drive Linux alone, so no package waits for them.
  test:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 24
          cache: npm
      - name: Let Chromium start its sandbox
        run: sudo sysctl -w kernel.apparmor_restrict_unprivileged_userns=0
      - run: npm test
      - run: npm run test:installs

  package:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 24
          cache: npm
      # PowerShell would swallow the `--` before the flag.
      - run: npm run package -- --installers
        shell: bash
        env:
          CSC_IDENTITY_AUTO_DISCOVERY: false
          STAVKA_HOMEPAGE: ${{ github.server_url }}/${{ github.repository }}
      - if: runner.os == 'Linux'
        run: npm run package
      - uses: actions/upload-artifact@v4
        with:
          name: stavka-${{ runner.os }}
          path: dist/stavka-*
