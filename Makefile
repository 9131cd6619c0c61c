PYTHON ?= python3
BIN := .venv/bin

.PHONY: run test test-system test-postgres lint chromium htmx

# Options for `serve` go in ARGS: make run ARGS="--port 8080"
run: htmx
	$(BIN)/spades-tutorial serve $(ARGS)

test: lint htmx
	$(BIN)/pytest --numprocesses 2 --dist worksteal $(ARGS)

test-system: .venv/.dev htmx chromium
	$(BIN)/pytest --numprocesses 2 --dist worksteal tests/system tests/browser $(ARGS)

test-postgres: .venv/.dev
	SPADES_TEST_GUNICORN=1 .ci/with-postgres \
		$(BIN)/pytest --numprocesses 2 --dist worksteal tests/release1 tests/store tests/web \
		tests/system/test_whole_site.py tests/system/test_workers.py $(ARGS)

lint: .venv/.dev
	$(BIN)/ruff format --check .
	$(BIN)/ruff check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/spades-tutorial translations check

# Neither failure is fatal: the site works without htmx, and the browser tests say what they lack.
htmx: .venv/.installed
	@$(BIN)/spades-tutorial fetch-htmx || true

chromium: .venv/.dev
	@$(BIN)/python -m tests.support.install_chromium || true

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.version_info >= (3, 11) or sys.exit("Python 3.11 or later is needed: make PYTHON=python3.11")'
	$(PYTHON) -m venv .venv

.venv/.installed: pyproject.toml constraints.txt | $(BIN)/pip
	@echo "Installing into .venv; the first time takes a minute."
	$(BIN)/pip install --quiet --disable-pip-version-check --constraint constraints.txt --editable .
	@touch $@

.venv/.dev: .venv/.installed
	$(BIN)/pip install --quiet --disable-pip-version-check --constraint constraints.txt --editable ".[dev]"
	@touch $@
