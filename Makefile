PYTHON ?= python3
BIN := .venv/bin
PYTEST := $(BIN)/pytest -n 2 --maxschedchunk 4

.PHONY: run test lint types bench pictures programs

run: .venv/.runtime
	@$(BIN)/heist serve $(ARGS)

test: programs .venv/.dev node_modules/.installed
	$(PYTEST)
	HEIST_TEST_DATABASE=postgresql $(PYTEST)

lint: types
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	npm run --silent check

# The API's shapes for tsc, from the OpenAPI schema. They are made afresh and never committed, so they cannot be stale.
types: .venv/.dev node_modules/.installed
	$(BIN)/python manage.py spectacular --format openapi-json | npm run --silent types

bench: .venv/.dev
	$(BIN)/python -m benchmarks $(ARGS)

pictures: .venv/.dev node_modules/.installed
	$(BIN)/python -m art.pictures

programs:
	@$(PYTHON) -m tests.support.programs

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.version_info >= (3, 11) or sys.exit("Heist needs Python 3.11 or later: try make PYTHON=python3.11")'
	$(PYTHON) -m venv .venv

.venv/.runtime: pyproject.toml | $(BIN)/pip
	@echo "Installing Heist's libraries into .venv. This happens once."
	@$(BIN)/pip install --quiet --disable-pip-version-check --editable .
	@touch $@

.venv/.dev: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --disable-pip-version-check --editable '.[dev]'
	@touch $@ .venv/.runtime

node_modules/.installed: package.json
	npm install --silent --no-package-lock --no-audit --no-fund
	@touch $@
