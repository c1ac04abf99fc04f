"""A known way to go wrong, and what to tell the student who took it."""

import re
from collections.abc import Callable
from dataclasses import KW_ONLY, dataclass
from typing import Any

from .verdict import Outcome, Verdict


@dataclass(frozen=True)
class Mistake:
    """`problem` must be true of every answer that matches, and `advice` must not give it away.

    In both, `{name}` is the question and `{got}` the student's result. It matches in one of
    four ways:

    - `gives`: the value that it produces. For a function this is a formula, and it must give the
      student's numbers in every case.
    - `when`: a test of the student's value. For a function it also gets what `gives` would.
    - `fixed`: for a function, a formula that also takes `k`, a pair of numbers that the student
      may have typed in. It must be linear in them, and one pair must fit every case.
    - `raises`: a pattern found in the error's text. Its named groups can stand in the hint.

    `credit` is the share of the points that it still earns. A `clue` describes the result without
    naming the slip, so the faulty line is searched for as well.
    """

    name: str
    problem: str
    advice: str
    _: KW_ONLY
    gives: Any = None
    when: Callable[..., Any] | None = None
    fixed: Callable[..., Any] | None = None
    raises: str = ""
    credit: float = 0
    clue: bool = False

    def _ipython_display_(self) -> None:
        """Show nothing when it ends a master's cell, since a formula's address varies by run."""

    def verdict(self, question: str, outcome: Outcome = Outcome.WRONG, **fields: str) -> Verdict:
        fields = {"name": question, **fields}
        problem, advice = (
            re.sub(r"\{(\w+)\}", lambda field: fields.get(field[1], field[0]), text)
            for text in (self.problem, self.advice)
        )
        return Verdict(question, outcome, self.name, problem, advice)
