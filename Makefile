# Each target sets up what it needs in .venv. To choose a Python: make PYTHON=python3.13 lab
PYTHON ?= python3
VENV ?= .venv
RUN := $(VENV)/bin/python -m
UV := $(VENV)/bin/uv
INSTALL := $(UV) pip install --quiet --python $(VENV) --editable
PYTEST := $(RUN) pytest -q -n auto --dist loadfile

# A virtual environment holds absolute paths, so that of a copied clone would run the original.
INSTALLED_IN := $(shell cat $(VENV)/installed 2>/dev/null)
ifneq ($(or $(INSTALLED_IN),$(CURDIR)),$(CURDIR))
$(error This folder was moved or copied from $(INSTALLED_IN). Delete $(VENV) and run make again)
endif

.PHONY: lab demo quick test benchmark test-tools

lab: $(VENV)/installed
	$(RUN) regression_grader start $(ARGS)

demo: $(VENV)/installed
	$(RUN) regression_grader demo $(ARGS)

test-tools: $(VENV)/installed-test

quick: test-tools
	$(RUN) ruff check
	$(PYTEST) -m "not slow" tests

test: test-tools $(VENV)/colab/installed $(VENV)/hub/installed
	$(RUN) ruff check
	$(RUN) ruff format --check
	$(RUN) mypy
	$(RUN) regression_grader build --check
	$(PYTEST) --nbval --nbval-current-env tests autograder/masters

# In an environment of its own, because nbgrader adds itself to JupyterLab.
benchmark:
	UV_COMPILE_BYTECODE=1 $(MAKE) VENV=.venv/benchmark .venv/benchmark/installed-benchmark
	.venv/benchmark/bin/python -m benchmark $(ARGS)

# Made once: another Python would break it. To change Python, delete it first.
$(UV):
	@$(PYTHON) -c 'import sys; (3, 11) <= sys.version_info < (3, 15) or sys.exit("Python 3.11 to 3.14 is needed, not %d.%d. Name one: make PYTHON=python3.13 $(MAKECMDGOALS)" % sys.version_info[:2])'
	test -x $(VENV)/bin/pip || $(PYTHON) -m venv $(VENV)
	$(RUN) pip install --quiet --disable-pip-version-check uv==0.14.0

$(VENV)/installed: pyproject.toml | $(UV)
	@echo "Installing the packages. This happens once."
	$(INSTALL) .
	@pwd -P > $@

$(VENV)/installed-%: $(VENV)/installed
	$(INSTALL) '.[$*]'
	touch $@

# Colab's packages, for the one-file labs. Colab has Python 3.13, which is used if it is at hand.
$(VENV)/colab/installed: tests/colab/requirements.txt | $(UV)
	$(UV) venv --quiet --clear --no-project $(@D) \
		--python "$$($(UV) python find --no-project 3.13 2>/dev/null || echo '>=3.11,<3.14')"
	$(UV) pip install --quiet --compile-bytecode --python $(@D) -r $<
	touch $@

# JupyterHub's proxy is a Node.js program. Without npm, the test of a hub is skipped.
$(VENV)/hub/installed: | $(UV)
	if command -v npm >/dev/null; then \
		npm install --silent --no-audit --no-fund --prefix $(@D) configurable-http-proxy@4.6.3 && touch $@; fi
