"""Every reach into a dependency that has no public way to do the job.

`tests/lib/test_internals.py` fails when an upgrade changes one. Nothing here is slow to import.
"""

import sys
from collections.abc import Callable, Mapping
from importlib import import_module
from typing import Any

HISTORY = "_ih"
"""IPython's list of the cells that have run. Its other name, `In`, is one that students reuse."""

OTTER_RESULT = "otter.test_files.exception_test", "ExceptionTestFile"
"""The module and class of a test file, which is also what `grader.check` returns."""


def history_of(env: Mapping[str, Any]) -> list[str]:
    """The text of each cell that has run in a notebook's globals, oldest first."""
    return [code for code in env.get(HISTORY, ()) if isinstance(code, str)]


def is_grading(grader: Any) -> bool:
    """Whether an `otter.Notebook`, or that class itself, is being run by a grader."""
    return bool(getattr(grader, "_grading_mode", False))


class AlwaysGrading:
    """A base for the `otter.Notebook` that a hand-in meets in our own grader."""

    _grading_mode = True


class WithoutLog:
    """A base that stops an `otter.Notebook` from writing `.OTTER_LOG`."""

    def _log_event(self, *_arguments: Any, **_options: Any) -> None:
        """Nothing reads the log, and the working folder may be read-only."""


def otter_test_file(source: str, file_name: str) -> Any:
    """It has `all_or_nothing`, and `test_cases` with `hidden`, `points` and `failure_message`."""
    # Otter imports jsonschema, which builds this optional grammar for 1.5 s if it is installed.
    sys.modules.setdefault("rfc3987_syntax", None)  # type: ignore[arg-type]
    module, name = OTTER_RESULT
    return getattr(import_module(module), name).from_string(source, file_name)


def run_otter_case(case: Any, env: Any) -> None:
    """Run one of a file's `test_cases`, and let its error through. Otter's own way hides it."""
    case.body.call_func(env)


def seed_new_generators(random_bits: Callable[[int], int]) -> None:
    """Make `np.random.default_rng()`, with no seed given, take its seed from `random_bits`."""
    vars(import_module("numpy.random.bit_generator"))["randbits"] = random_bits


def ask_colab_for_the_notebook(seconds: float) -> Any:
    """The notebook's JSON, as the browser has it. Colab cannot be installed, so no test sees it."""
    ask = import_module("google.colab._message").blocking_request
    return ask("get_ipynb", timeout_sec=seconds)["ipynb"]
