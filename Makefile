PYTHON ?= python3
BIN := .venv/bin

.PHONY: install demo test test-install

install: .venv/installed

.venv/installed: pyproject.toml constraints.txt
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --constraint constraints.txt --editable ".[dev]"
	touch $@

demo: install
	$(BIN)/metaicl demo

test: install
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/pytest

# FROM=git installs the last commit from its URL instead.
FROM ?= wheel
test-install: install
	$(BIN)/pytest -m install -k $(FROM)
