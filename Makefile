PYTHON ?= python3
BIN := .venv/bin
INSTALL := $(BIN)/pip install --quiet --disable-pip-version-check --constraint requirements.txt --editable
BUNDLES := heist_service/static/bundles
PYTEST := $(BIN)/pytest -n 2 --maxschedchunk 4

.PHONY: run test quick platforms image lint types bundle pins translations bench pictures programs

run: .venv/.runtime
	@$(BIN)/heist serve $(ARGS)

test: programs
	@if command -v npm >/dev/null; then $(MAKE) --silent node_modules/.installed; fi
	$(PYTEST)
	HEIST_TEST_DATABASE=postgresql $(PYTEST)

# The tests that start no other program and play no long series of games.
quick: .venv/.dev
	$(PYTEST) -m "not slow"

# Other systems, browsers and versions. It needs Debian or Ubuntu on x64, and micromamba.
platforms: programs
	@$(BIN)/python -m tests.support.programs $$(grep -v '^#' tests/platforms/packages.txt)
	$(BIN)/pytest -n 2 --dist loadfile tests/platforms $(ARGS)

# Builds the Docker image with no registry, and plays a game against it. It needs Debian 12, and root.
image: programs
	@$(BIN)/python -m tests.support.programs buildah debootstrap
	$(BIN)/pytest tests/image $(ARGS)

lint: types
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	npm run --silent check
	npm run --silent bundle -- --outdir=build/bundles
	@diff --brief --recursive build/bundles $(BUNDLES) || (echo "The bundles are stale: run make bundle." && false)

# The scripts of the phone and the shared screen, each as one file. They are committed, so that a host needs no Node.
bundle: node_modules/.installed
	@npm run --silent bundle -- --outdir=$(BUNDLES) $(ARGS)

# The API's shapes for tsc, from the OpenAPI schema. They are made afresh and never committed, so they cannot be stale.
types: .venv/.dev node_modules/.installed
	$(BIN)/python manage.py spectacular --format openapi-json | npm run --silent types

# Pin whatever pyproject.toml has gained. ARGS=--upgrade moves every pin to its newest version.
pins: .venv/.dev
	$(BIN)/uv pip compile --quiet --universal --python-version 3.11 --no-annotate --custom-compile-command "make pins" \
		--output-file requirements.txt $(ARGS) pyproject.toml

# Find new messages, and compile the catalogues. ARGS names languages.
translations: .venv/.dev
	$(BIN)/python manage.py translations $(ARGS)

bench: .venv/.dev
	$(BIN)/python -m benchmarks $(ARGS)

pictures: .venv/.dev node_modules/.installed
	$(BIN)/python -m art.pictures

programs: .venv/.dev
	@$(BIN)/python -m tests.support.programs

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.version_info >= (3, 11) or sys.exit("Heist needs Python 3.11 or later: try make PYTHON=python3.11")'
	@$(PYTHON) -c 'import ensurepip' 2>/dev/null || $(PYTHON) -m tests.support.programs python3-venv
	$(PYTHON) -m venv .venv

.venv/.runtime: pyproject.toml requirements.txt | $(BIN)/pip
	@echo "Installing Heist's libraries into .venv. This happens once."
	@$(INSTALL) .
	@touch $@

.venv/.dev: pyproject.toml requirements.txt | $(BIN)/pip
	$(INSTALL) '.[dev]'
	@touch $@ .venv/.runtime

node_modules/.installed: package.json
	npm install --silent --no-package-lock --no-audit --no-fund
	@touch $@
