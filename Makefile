PYTHON ?= python3
BIN := .venv/bin
OUT ?= output
FORMAT ?= text
BASE ?= HEAD

.PHONY: samples setup test lint check changes bench schemas pictures clean

samples: setup  ## Build every game's sample pack into output/
	$(BIN)/playaid build tables -o $(OUT)

setup: .venv/installed
	@sh scripts/install-system.sh print

.venv/installed: pyproject.toml constraints.txt
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "playaid needs Python 3.11 or newer: run make PYTHON=python3.11")'
	$(PYTHON) -m venv .venv || { sh scripts/install-system.sh venv && $(PYTHON) -m venv .venv; }
	$(BIN)/python -m pip install --quiet --disable-pip-version-check -c constraints.txt -e '.[dev]'
	@touch $@

test: lint  ## Run the linters, then the tests
	@sh scripts/install-system.sh test
	$(BIN)/pytest -q -n auto

lint: setup
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

check: setup  ## Check every table, rule and worked example
	$(BIN)/playaid check --format $(FORMAT) tables

# The old samples are built by the old code, as a change to it may change the pages too.
changes: setup  ## After `make samples`: what changed since commit BASE
	@PATH="$(CURDIR)/$(BIN):$$PATH" OLD_PLAYAID="env PYTHONPATH=generator python -m playaid" sh scripts/compare.sh "$(BASE)" $(OUT) tables

bench: setup  ## Measure speed and memory against a plain WeasyPrint document
	$(BIN)/python -m benchmark

schemas: setup  ## Rewrite the JSON Schemas after a change to a format or a game's aids
	$(BIN)/python -m playaid.services.schemas

pictures: samples  ## Redraw the pictures in docs/ from the samples
	$(BIN)/playaid build examples/barrows -o $(OUT)
	$(BIN)/python scripts/pictures.py $(OUT)

clean:
	rm -rf .venv output/*
