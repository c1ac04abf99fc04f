# Each target sets up what it needs in .venv. To choose a Python: make PYTHON=python3.13 lab
PYTHON ?= python3
BIN := .venv/bin

.PHONY: lab demo test benchmark

lab: .venv/installed
	$(BIN)/python -m regression_grader start $(ARGS)

demo: .venv/installed
	$(BIN)/python -m regression_grader demo $(ARGS)

test: .venv/installed-test
	$(BIN)/python -m ruff check
	$(BIN)/python -m ruff format --check
	$(BIN)/python -m mypy
	$(BIN)/python -m regression_grader build --check
	$(BIN)/python -m pytest -q -n auto --dist loadfile --nbval --nbval-current-env tests autograder/masters

benchmark: .venv/installed-benchmark
	$(BIN)/python -m benchmark $(ARGS)

.venv/installed: pyproject.toml
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Python 3.11 or later is needed. Name one with: make PYTHON=python3.13 ...")'
	$(PYTHON) -m venv .venv
	@echo "Installing the packages. This takes a minute or two, once."
	$(BIN)/python -m pip install --quiet --editable .
	$(BIN)/python -m compileall -q lib autograder/regression_grader
	touch $@

.venv/installed-%: .venv/installed
	$(BIN)/python -m pip install --quiet --editable '.[$*]'
	touch $@
