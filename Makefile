PYTHON ?= python3
BIN := .venv/bin
OUT ?= output
FORMAT ?= text
BASE ?= HEAD
LOWEST := .venv-lowest
LOWEST_TESTS ?= $(addprefix tests/,model rules files/read importers services cli export workbench/editing/test_saving.py)

# Python does not look in Homebrew's folder on Apple silicon. Each command names the folder itself,
# as macOS keeps DYLD_ variables from make's shell.
ifeq ($(shell uname),Darwin)
WITH_PANGO = DYLD_FALLBACK_LIBRARY_PATH="$$(brew --prefix)/lib"
endif

.PHONY: samples setup test lowest lint check changes bench schemas pictures clean

samples: setup  ## Build every game's sample pack into output/
	$(WITH_PANGO) $(BIN)/playaid build tables -o $(OUT)

setup: .venv/installed
	@sh scripts/install-system.sh print

.venv/installed: pyproject.toml constraints.txt
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "playaid needs Python 3.11 or newer: run make PYTHON=python3.11")'
	$(PYTHON) -m venv .venv || { sh scripts/install-system.sh venv && $(PYTHON) -m venv .venv; }
	$(BIN)/python -m pip install --quiet --disable-pip-version-check -c constraints.txt -e '.[dev]'
	@touch $@

test: lint  ## Run the linters, then the tests
	@sh scripts/install-system.sh test
	$(WITH_PANGO) $(BIN)/pytest -q -n auto

lowest: setup  ## Build and test with the oldest libraries that pyproject.toml allows
	$(PYTHON) -m venv --clear $(LOWEST)
	$(LOWEST)/bin/python -m pip install --quiet --disable-pip-version-check uv
	$(LOWEST)/bin/uv pip compile --quiet --python $(LOWEST) --resolution lowest-direct \
		--only-binary :all: pyproject.toml -o $(LOWEST)/versions.txt
	$(LOWEST)/bin/uv pip install --quiet --python $(LOWEST) -c $(LOWEST)/versions.txt -e '.[dev]'
	$(WITH_PANGO) $(LOWEST)/bin/playaid build tables --no-cache -o $(LOWEST)/output
	$(WITH_PANGO) $(LOWEST)/bin/pytest -q -n auto $(LOWEST_TESTS)

lint: setup
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

check: setup  ## Check every table, rule and worked example
	$(BIN)/playaid check --format $(FORMAT) tables

# The old samples are built by the old code, as a change to it may change the pages too.
changes: setup  ## After `make samples`: what changed since commit BASE
	@PATH="$(CURDIR)/$(BIN):$$PATH" CODE_OF_BASE=1 sh scripts/compare.sh "$(BASE)" $(OUT) tables

bench: setup  ## Measure speed and memory against a plain WeasyPrint document
	$(WITH_PANGO) $(BIN)/python -m benchmark

schemas: setup  ## Rewrite the JSON Schemas and docs/reference after a change to a format or a game's aids
	$(BIN)/python -m playaid.reference

pictures: samples  ## Redraw the pictures in docs/ from the samples
	$(WITH_PANGO) $(BIN)/playaid build examples/barrows -o $(OUT)
	$(BIN)/python scripts/pictures.py $(OUT)

clean:
	rm -rf .venv $(LOWEST) output/*
