name: tests

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  compose:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    strategy:
      matrix:
        python: ["3.11", "3.13"]
    env:
      # Tests of kills, standbys and shards start servers of their own.
      IBLDB_TEST_URL: postgresql://ibldb:ibldb@127.0.0.1:5432/ibldb
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: ${{ matrix.python }}
      - run: docker compose up --wait
      - run: make lint
      - run: make test
      - if: failure()
        run: docker compose logs
