name: Tests

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    strategy:
      matrix:
        python: ["3.11", "3.13"]
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-python@v7
        with:
          python-version: ${{ matrix.python }}
      - run: make test

  lowest:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-python@v7
        with:
          python-version: "3.11"
      - run: make lowest

  # Installs as docs/install.md tells a referee to. This job has not yet been run.
  conda:
    runs-on: ${{ matrix.system }}
    strategy:
      fail-fast: false
      matrix:
        system: [windows-latest, macos-latest]
    defaults:
      run:
        shell: bash -el {0} # a login shell, which activates the environment
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: conda-incubator/setup-miniconda@v4
        with:
          miniforge-version: latest
          environment-file: environment.yml
          activate-environment: playaid
      - name: Use the installed command, away from the checkout
        working-directory: ${{ runner.temp }}
        run: |
          playaid new recon tonight
          playaid check tonight
          playaid build tonight
          playaid build recon rapid-fire fimp corps t2k
      - name: Install the test tools
        run: python -m pip install --prefer-binary ".[dev]"
      # The other tests need make, signals, symbolic links, POSIX permissions, Poppler or Chromium,
      # or expect paths with forward slashes in messages.
      - name: Test the rules, the games, the author's guide and the package
        run: >-
          python -m pytest -q tests/model tests/rules tests/games
          tests/test_install.py
          tests/manual/test_examples.py::test_the_authors_guide_makes_the_game_in_examples
      - uses: actions/upload-artifact@v7
        with:
          name: pdfs-${{ matrix.system }}
          path: ${{ runner.temp }}/output
