PYTHON ?= python3
VENV := .venv
GAMES := japan jalan lockdown
BIN := $(VENV)/bin
INSTALL := $(BIN)/python -m pip install --quiet --disable-pip-version-check

.PHONY: play test test-slow test-postgres test-browsers lint bench generated lock

# Flags for the server go in ARGS: make play ARGS="--host 0.0.0.0"
play: $(VENV)/play.installed
	$(BIN)/tabi serve $(ARGS)

test: $(VENV)/dev.installed
	$(BIN)/pytest -n auto --maxprocesses 4 -m "not (slow or browser or postgres or other_browsers)" $(ARGS)

test-slow: $(VENV)/dev.installed
	$(BIN)/pytest -n auto --maxprocesses 4 -m "(slow or browser) and not (postgres or other_browsers)" $(ARGS)

test-postgres: $(VENV)/dev.installed
	$(BIN)/pytest -m postgres $(ARGS)

test-browsers: $(VENV)/dev.installed
	$(BIN)/pytest -m other_browsers tests/other_browsers tests/browser tests/hosting $(ARGS)

lint: $(VENV)/dev.installed node_modules/.package-lock.json
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	npx biome check --error-on-warnings .
	npx tsc
	node --test .ci/compat/check.test.js
	node .ci/compat/check.js

bench: $(VENV)/dev.installed
	$(BIN)/python -m bench.speed $(ARGS)

# Writes what is made from the source: the catalogs' templates, and the pages' client and types. Tests check them.
generated: $(VENV)/dev.installed
	$(BIN)/python -m tabi.words src/tabi $(dir $(wildcard src/tabi/games/*/locales examples/*/*/locales))
	$(BIN)/python -m tabi.testing.page_types $(GAMES:%=tabi.games.%)
	$(BIN)/python -m tabi.testing.client

# Pins the versions anew after a change to pyproject.toml. Needs uv.
lock:
	uv pip compile --quiet --universal --python-version 3.11 --no-header --no-annotate pyproject.toml \
		--all-extras --group test --group lint --group bench -o requirements/dev.txt
	uv pip compile --quiet --universal --python-version 3.11 --no-header --no-annotate pyproject.toml \
		-c requirements/dev.txt -o requirements/play.txt

# The goal is pip, because a venv that fails half way already has its python.
$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Tabi needs Python 3.11 or later: make PYTHON=python3.11")'
	@$(PYTHON) -c 'import sys; sys.exit(sys.maxsize < 2**32 and "Tabi needs a 64-bit Python, and this one is 32-bit.")'
	@$(PYTHON) -c 'import ensurepip' 2>/dev/null || { echo "$(PYTHON) cannot make a virtual environment. On Debian or Ubuntu, run: sudo apt install python3-venv. Then run make again." >&2; exit 1; }
	$(PYTHON) -m venv $(VENV)

$(VENV)/play.installed: pyproject.toml requirements/play.txt | $(BIN)/pip
	@echo "Setting up Tabi in $(VENV) ..."
	$(INSTALL) -r requirements/play.txt
	$(INSTALL) --no-deps -e .
	@touch $@

# OpenSpiel has wheels for some systems only, and building it takes a C++ toolchain.
# The tests start hundreds of servers, and where Python writes no bytecode each would compile Tabi again.
$(VENV)/dev.installed: $(VENV)/play.installed requirements/dev.txt
	grep -v '^open-spiel==' requirements/dev.txt > $(VENV)/dev.txt
	$(INSTALL) -r $(VENV)/dev.txt
	$(INSTALL) --only-binary open-spiel -c requirements/dev.txt open-spiel || echo "Going on without OpenSpiel, so its tests will be skipped."
	$(INSTALL) --no-deps $(foreach game,$(dir $(wildcard examples/*/pyproject.toml)),-e $(game))
	$(BIN)/python -m compileall -q src
	@touch $@

node_modules/.package-lock.json: package-lock.json
	npm ci --no-audit --no-fund
