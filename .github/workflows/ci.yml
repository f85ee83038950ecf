name: CI

on:
  push:
    branches: [main]
  pull_request:
  schedule:
    # The live systems' dependencies move even when this repository does not.
    - cron: "41 3 * * 1"

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-latest
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: |
            3.14
            3.11
      - uses: actions/setup-node@v6
        with:
          node-version: 22
      - uses: mamba-org/setup-micromamba@v2
      - run: bash .ci/run
      - if: always()
        uses: actions/upload-artifact@v6
        with:
          name: live-runs
          path: artifacts/live
