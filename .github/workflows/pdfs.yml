name: PDFs

on:
  push:
    branches: [main]
    paths: [tables/**, templates/**, generator/**, pyproject.toml, constraints.txt]
  pull_request:
    paths: [tables/**, templates/**, generator/**, pyproject.toml, constraints.txt]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  rebuild:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
        with:
          fetch-depth: 0
          persist-credentials: false
      - uses: actions/setup-python@v7
        with:
          python-version: "3.12"
      - name: Check the tables
        run: make check FORMAT=github
      - name: Build the samples
        run: make samples
      - name: Say what changed
        env:
          BASE: ${{ github.event.pull_request.base.sha || github.event.before }}
        run: make --silent changes >> "$GITHUB_STEP_SUMMARY"
      - uses: actions/upload-artifact@v7
        with:
          name: pdfs
          path: output
