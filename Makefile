PYTHON ?= python3
BIN := .venv/bin

.PHONY: install demo gpu test test-install

install: .venv/installed

.venv/installed: pyproject.toml constraints.txt
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --constraint constraints.txt uv
	$(BIN)/uv pip install --quiet --python $(BIN)/python --constraint constraints.txt --editable ".[dev]"
	touch $@

demo: install
	$(BIN)/metaicl demo

test: install
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	OMP_NUM_THREADS=1 $(BIN)/pytest --numprocesses 2 --dist loadfile

# FROM=git installs the last commit from its URL instead.
FROM ?= wheel
test-install: install
	$(BIN)/pytest -m install -k $(FROM)

# Installs nothing and needs no network. PYTHON must have metaicl and pytest, unless .venv does.
GPU_PYTHON := $(or $(wildcard $(BIN)/python),$(PYTHON))
gpu:
	$(GPU_PYTHON) -m pytest -m gpu tests/text
	mkdir -p results
	$(GPU_PYTHON) scripts/benchmark_gpu.py > results/gpu.md
	cat results/gpu.md
