PYTHON ?= python3
VENV ?= .venv
BIN := $(VENV)/bin

.PHONY: run test test-quick bytecode test-lowest bench docs

# A folder that no earlier run has used.
ifndef OUT
OUT := populations/classic-quick-$(shell date +%Y%m%d-%H%M%S)
endif

run: $(VENV)/installed
	$(BIN)/fleetcoach evolve classic-quick --out "$(OUT)"
	$(BIN)/fleetcoach compare "$(OUT)" "$(OUT)@0" "$(OUT)@5" hunt density --games 2000
	$(BIN)/fleetcoach report "$(OUT)"

# pytest has a process on every core, so threads for linear algebra would only compete with them.
test: bytecode
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	OPENBLAS_NUM_THREADS=1 $(BIN)/pytest -n auto --dist worksteal

test-quick: bytecode
	OPENBLAS_NUM_THREADS=1 $(BIN)/pytest -n auto --dist worksteal -m 'not slow'

# Many tests start fleetcoach afresh, which is slow where Python is told to keep no bytecode.
bytecode: $(VENV)/installed-dev
	$(BIN)/python -m compileall -q fleetcore fleetgames evaluator evolver fleetcoach

test-lowest:
	.ci/lowest $(PYTHON)

docs: $(VENV)/installed
	$(BIN)/python docs/write_measures.py > docs/measures.md
	$(BIN)/python docs/write_api.py > docs/api.md

# YARDSTICK=FILE measures against another C player than benchmarks/density.c.
bench: $(VENV)/installed-dev
	$(BIN)/python -m benchmarks.signature
	$(BIN)/python -m benchmarks.speed $(YARDSTICK)
	$(BIN)/python -m benchmarks.workers
	$(BIN)/python -m benchmarks.starting

$(BIN)/python:
	$(PYTHON) -m venv $(VENV)

$(VENV)/installed: pyproject.toml | $(BIN)/python
	$(BIN)/pip install --quiet --editable .
	touch $@

$(VENV)/installed-dev: pyproject.toml | $(BIN)/python
	$(BIN)/pip install --quiet --editable '.[dev]'
	touch $@ $(VENV)/installed
