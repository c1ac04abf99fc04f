# Each target sets up what it needs in .venv. To choose a Python: make PYTHON=python3.13 lab
PYTHON ?= python3
VENV ?= .venv
RUN := $(VENV)/bin/python -m

.PHONY: lab demo test benchmark

lab: $(VENV)/installed
	$(RUN) regression_grader start $(ARGS)

demo: $(VENV)/installed
	$(RUN) regression_grader demo $(ARGS)

test: $(VENV)/installed-test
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
	$(RUN) pip install --quiet --editable .
	$(RUN) compileall -q lib autograder/regression_grader
	touch $@

$(VENV)/installed-%: $(VENV)/installed
	$(RUN) pip install --quiet --editable '.[$*]'
	touch $@
