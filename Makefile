PYTHON ?= python3
BIN := .venv/bin

.PHONY: run test lint lint-js bench

run: .venv/run.stamp
	$(BIN)/python manage.py serve $(ARGS)

test: .venv/dev.stamp
	$(BIN)/python -m pytest -n 2 $(ARGS)

lint: .venv/dev.stamp
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	RIVER_DATA_DIR=.venv/data $(BIN)/mypy
	$(BIN)/lint-imports --no-cache

lint-js:
	npm install --silent --no-package-lock
	npm run --silent lint

bench: .venv/dev.stamp
	$(BIN)/python -m bench $(ARGS)

$(BIN)/pip:
	$(PYTHON) -m venv .venv

.venv/run.stamp: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --disable-pip-version-check --editable .
	touch $@

.venv/dev.stamp: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --disable-pip-version-check --editable '.[dev,postgres]'
	touch $@ .venv/run.stamp
