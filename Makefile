PYTHON ?= python3
BIN := .venv/bin
NEW_ENOUGH := -c 'import sys; sys.exit(sys.version_info < (3, 11))'

.PHONY: run test lint lint-js bench always

run: .venv/run.stamp
	$(BIN)/python manage.py serve $(ARGS)

test: .venv/dev.stamp
	$(BIN)/python -m pytest -n 3 --dist worksteal $(ARGS)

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

# The environment is made afresh if it is broken, too old, or not of the PYTHON that was asked for.
.venv/pyvenv.cfg: always
	@test -x $(BIN)/pip && $(BIN)/python $(NEW_ENOUGH) 2>/dev/null && \
	{ [ "$(origin PYTHON)" = file ] || [ "$$($(BIN)/python -V)" = "$$($(PYTHON) -V)" ]; } || \
	if $(PYTHON) $(NEW_ENOUGH); then $(PYTHON) -m venv --clear .venv; else \
	echo "$(PYTHON) is not Python 3.11 or later. Name one, as in: make run PYTHON=python3.12" >&2; \
	exit 1; fi

.venv/run.stamp: pyproject.toml .venv/pyvenv.cfg
	$(BIN)/pip install --quiet --disable-pip-version-check --editable .
	touch $@

.venv/dev.stamp: pyproject.toml .venv/pyvenv.cfg
	$(BIN)/pip install --quiet --disable-pip-version-check --editable '.[dev,postgres]'
	touch $@ .venv/run.stamp
