PYTHON ?= python3
BIN := .venv/bin

.PHONY: run test bench

# A folder that no earlier run has used.
ifndef OUT
OUT := populations/quick-$(shell date +%Y%m%d-%H%M%S)
endif

run: .venv/installed
	$(BIN)/fleetcoach evolve quick --out "$(OUT)"
	$(BIN)/fleetcoach compare "$(OUT)" "$(OUT)@0" hunter circle naive aggressive idle --games 2000
	$(BIN)/fleetcoach report "$(OUT)"

test: .venv/installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/pytest -n auto

# YARDSTICK=FILE measures against another C player than benchmarks/density.c.
bench: .venv/installed-dev
	$(BIN)/python -m benchmarks.signature
	$(BIN)/python -m benchmarks.speed $(YARDSTICK)
	$(BIN)/python -m benchmarks.workers
	$(BIN)/python -m benchmarks.starting

$(BIN)/python:
	$(PYTHON) -m venv .venv

.venv/installed: pyproject.toml | $(BIN)/python
	$(BIN)/pip install --quiet --editable .
	touch $@

.venv/installed-dev: pyproject.toml | $(BIN)/python
	$(BIN)/pip install --quiet --editable '.[dev]'
	touch $@ .venv/installed
