"""Each test fails when a dependency changes something private that `internals.py` relies on."""

import random
from importlib import import_module

import numpy as np
import otter
import pytest
from IPython.core.interactiveshell import InteractiveShell
from otter.execute import Checker
from traitlets.config import Config

from regression_labs import internals

TEST = """from otter.test_files import test_case
OK_FORMAT = False
name = "x"
points = 2
all_or_nothing = True

@test_case(hidden=True, failure_message="Try again.")
def test_x(x):
    assert x == 1, "not one"
"""


def test_ipython_keeps_the_cells_that_ran(monkeypatch, tmp_path):
    monkeypatch.setenv("IPYTHONDIR", str(tmp_path))
    monkeypatch.setattr(InteractiveShell, "init_sys_modules", lambda shell: None)
    shell = InteractiveShell(config=Config({"HistoryManager": {"enabled": False}}))
    shell.run_cell("In = 3", store_history=True)
    assert internals.history_of(shell.user_ns)[-1] == "In = 3"


def test_otter_says_when_it_is_grading(monkeypatch):
    class Notebook(otter.Notebook):
        pass

    monkeypatch.setattr(Checker, "enable_tracking", lambda: None)
    assert not internals.is_grading(Notebook)
    Notebook.init_grading_mode("tests")
    assert internals.is_grading(Notebook)
    assert internals.is_grading(internals.AlwaysGrading())


def test_a_check_gives_the_class_that_we_format_and_writes_no_log(monkeypatch, tmp_path):
    class Notebook(internals.WithoutLog, otter.Notebook):
        pass

    monkeypatch.chdir(tmp_path)
    (tmp_path / "x.py").write_text(TEST)
    result = type(Notebook(tests_dir=".").check("x", {"x": 1}))
    assert (result.__module__, result.__name__) == internals.OTTER_RESULT
    assert not (tmp_path / ".OTTER_LOG").exists()


def test_a_case_runs_alone_and_its_error_comes_through():
    file = internals.otter_test_file(TEST, "x.py")
    [case] = file.test_cases
    assert file.all_or_nothing
    assert (case.hidden, case.points, case.failure_message) == (True, 2, "Try again.")
    internals.run_otter_case(case, {"x": 1})
    with pytest.raises(AssertionError, match="not one"):
        internals.run_otter_case(case, {"x": 2})


def test_a_generator_with_no_seed_takes_ours(monkeypatch):
    module = import_module("numpy.random.bit_generator")
    monkeypatch.setattr(module, "randbits", module.randbits)  # So that it is put back.
    draws = []
    for _ in range(2):
        internals.seed_new_generators(random.Random(1).getrandbits)
        draws.append(np.random.default_rng().random())
    assert draws[0] == draws[1]
