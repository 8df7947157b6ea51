PYTHON ?= python3
BIN := .venv/bin
OUT ?= output
FORMAT ?= text
BASE ?= HEAD
LOWEST := .venv-lowest
LOWEST_TESTS ?= $(addprefix tests/,model rules files services cli export workbench/editing/test_saving.py)
# Every layer's quickest tests. Left out are whole games in print, browsers and installations.
QUICK_TESTS ?= $(addprefix tests/,model typography rules maps/rolling blocks/test_markdown.py files \
	$(addprefix compose/test_,blocks.py provenance.py reuse.py secrets_and_keys.py shared_draws.py) \
	pdf press/test_preflight.py layout/fitting/test_cards.py layout/engine/test_text.py \
	export/home/test_home.py export/kinds/test_box.py export/targets/test_products.py \
	campaign/test_next_files.py campaign/test_refusals.py games/test_released_rolls.py \
	$(addprefix services/test_,build.py diff.py pack_files.py) \
	workbench/server/test_guards.py workbench/editing/test_own_tables.py \
	cli reference/test_functions.py manual/test_links.py test_api.py test_mends.py)

# Python does not look in Homebrew's folder on Apple silicon. Each command names the folder itself,
# as macOS keeps DYLD_ variables from make's shell.
ifeq ($(shell uname),Darwin)
WITH_PANGO = DYLD_FALLBACK_LIBRARY_PATH="$$(brew --prefix)/lib"
endif

.PHONY: samples setup quick test lowest lint check changes bench schemas pictures clean

samples: setup  ## Build every game's sample pack into output/
	$(WITH_PANGO) $(BIN)/playaid build tables -o $(OUT)

setup: .venv/installed
	@sh scripts/install-system.sh print

.venv/installed: pyproject.toml constraints.txt
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "playaid needs Python 3.11 or newer: run make PYTHON=python3.11")'
	$(PYTHON) -m venv .venv || { sh scripts/install-system.sh venv && $(PYTHON) -m venv .venv; }
	$(BIN)/python -m pip install --quiet --disable-pip-version-check -c constraints.txt -e '.[dev]'
	$(BIN)/python -m compileall -q generator
	@touch $@

quick: setup  ## Run the quickest tests of every layer, in under a minute
	$(WITH_PANGO) $(BIN)/pytest -q -n auto $(QUICK_TESTS)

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

pictures: samples  ## Redraw the pictures in docs/ of the samples and the workbench
	$(WITH_PANGO) $(BIN)/playaid build templates/starter examples/barrows examples/charts/*.pack.yaml -o $(OUT)
	$(BIN)/python scripts/pictures.py $(OUT)
	$(WITH_PANGO) $(BIN)/python scripts/screenshots.py

clean:
	rm -rf .venv $(LOWEST) output/*
