PYTHON ?= python3
BIN := .venv/bin
PYTEST := $(BIN)/python -m pytest -n 3 --dist worksteal
# What the quick suite leaves out: browsers, other processes, and many-step stories of several people.
NOT_QUICK := browser other_browsers hosting commands site/test_admin site/test_anything \
	site/test_joining site/test_erasing site/test_devices_at_random site/test_wrong_clock \
	site/test_uploads site/test_help_uploads site/test_choosing_language site/test_languages
TEMPLATES = $(shell find templates -name '*.html')
NEW_ENOUGH := -c 'import sys; sys.exit(sys.version_info < (3, 11))'

.PHONY: run test test-all lint format lint-js bench always

run: .venv/run.stamp
	$(BIN)/python manage.py serve $(ARGS)

test: .venv/dev.stamp
	$(PYTEST) -m "not slow" $(foreach each,$(NOT_QUICK),--ignore-glob='tests/$(each)*') $(ARGS)

test-all: .venv/dev.stamp
	$(PYTEST) $(ARGS)

lint: .venv/dev.stamp
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/djade --check $(TEMPLATES)
	$(BIN)/djhtml --check --tabwidth 2 $(TEMPLATES)
	! grep -En '.{121}' $(TEMPLATES)
	RIVER_DATA_DIR=.venv/data $(BIN)/mypy
	$(BIN)/lint-imports --no-cache

format: .venv/dev.stamp
	$(BIN)/ruff format .
	-$(BIN)/djade $(TEMPLATES)
	$(BIN)/djhtml --tabwidth 2 $(TEMPLATES)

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
