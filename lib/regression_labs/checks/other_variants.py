"""Tries an answer against another edition or variant of its question than it was judged on."""

import re
from functools import cache
from typing import Any

import numpy as np

from ..inputs import Floats
from ..internals import otter_test_file, run_otter_case
from .function_source import remembered
from .packing import unpack
from .plain_values import as_numbers
from .probe import Namespace
from .verdict import Verdict

PACKED = re.compile(r"(?<=unpack\(')[\w+/=]+(?='\))")
"""The packed check in the text of a test."""


class _Quiet(Namespace):
    """Some names, as a probe for our checks and as a mapping for any other test."""

    explains = False

    def report(self, verdict: Verdict) -> None:
        pass

    def get(self, name: str, default: Any = None) -> Any:
        return self.env.get(name, default)

    def __getitem__(self, name: str) -> Any:
        return self.env[name]


def passes(test: str, names: dict[str, Any], variant: int = 0) -> bool:
    """Whether these values pass every case in the text of an Otter test file."""
    probe = _Quiet(dict(names))
    probe.variant = variant
    try:
        for case in _cases(test):
            run_otter_case(case, probe)
    except Exception:  # To Otter, any error is a failed case.
        return False
    return True


@cache
def _cases(test: str) -> list[Any]:
    return list(otter_test_file(test, remembered(test)).test_cases)


def variants_giving(test: str, value: Any, mistake: str) -> list[int]:
    """The variants whose answer is `value`, to its last digit. None, if `mistake` explains it."""
    got, (answers, slack, known) = as_numbers(value), _answers(test)
    if got is None or got.shape != answers.shape[1:] or mistake in known:
        return []
    digits = next((n for n in range(9) if (np.round(got, n) == got).all()), 9)
    near = abs(answers - got) <= np.minimum(slack, 0.51 * 10.0**-digits)
    return [int(n) for n in np.flatnonzero(near.reshape(len(answers), -1).all(axis=1))]


@cache
def _answers(test: str) -> tuple[Floats, Floats, set[str]]:
    """Each variant's answer, how far off it may be, and the names of the known mistakes."""
    checks = [variant() for variant in unpack(PACKED.findall(test)[-1]).variants]
    answers = np.array([check.like for check in checks], dtype=float)
    slack = np.array([check.tolerance * np.abs(check.like) for check in checks])
    return answers, slack, {mistake.name for check in checks for mistake in check.mistakes}
