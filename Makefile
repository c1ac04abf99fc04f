# Each target sets up what it needs in .venv. To choose a Python: make PYTHON=python3.13 lab
PYTHON ?= python3
VENV ?= .venv
RUN := $(VENV)/bin/python -m
INSTALL := $(RUN) pip install --quiet --disable-pip-version-check --editable

# A virtual environment holds absolute paths, so that of a copied clone would run the original.
INSTALLED_IN := $(shell cat $(VENV)/installed 2>/dev/null)
ifneq ($(or $(INSTALLED_IN),$(CURDIR)),$(CURDIR))
$(error This folder was moved or copied from $(INSTALLED_IN). Delete $(VENV) and run make again)
endif

.PHONY: lab demo test benchmark test-tools

lab: $(VENV)/installed
	$(RUN) regression_grader start $(ARGS)

demo: $(VENV)/installed
	$(RUN) regression_grader demo $(ARGS)

test-tools: $(VENV)/installed-test

test: test-tools
	$(RUN) ruff check
	$(RUN) ruff format --check
	$(RUN) mypy
	$(RUN) regression_grader build --check
	$(RUN) pytest -q -n auto --dist loadfile --nbval --nbval-current-env tests autograder/masters

# In an environment of its own, because nbgrader adds itself to JupyterLab.
benchmark:
	$(MAKE) VENV=.venv/benchmark .venv/benchmark/installed-benchmark
	.venv/benchmark/bin/python -m benchmark $(ARGS)

# Made once: another Python would break it. To change Python, delete it first.
$(VENV)/bin/pip:
	@$(PYTHON) -c 'import sys; (3, 11) <= sys.version_info < (3, 15) or sys.exit("Python 3.11 to 3.14 is needed, not %d.%d. Name one: make PYTHON=python3.13 $(MAKECMDGOALS)" % sys.version_info[:2])'
	$(PYTHON) -m venv $(VENV)

$(VENV)/installed: pyproject.toml | $(VENV)/bin/pip
	@echo "Installing the packages. This takes a minute or two, once."
	$(INSTALL) .
	$(RUN) compileall -q lib autograder/regression_grader
	@pwd -P > $@

$(VENV)/installed-%: $(VENV)/installed
	$(INSTALL) '.[$*]'
	touch $@
