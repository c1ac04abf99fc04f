"""Tries edits, the likeliest first, until some make the answer right or the budget is spent."""

import math
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import chain, combinations, product
from typing import Any

import numpy as np

from ...inputs import Floats
from ..plain_values import agree
from ..trial import is_round
from .additions import Additions
from .edits import Edit, Rearrangements, kind_of, replaced
from .machine import Expression, Scope, constant
from .program import Program

Repair = tuple[Edit, ...]

BUDGET = 750_000
"""The work of a whole search. A count, so that the same code gets the same hint on any machine."""
_ONE_RUN = 30_000
_ONE_PROOF = 200_000
"""A variant that is right on the first case may take longer over the others."""
_EXACT = 1e-8


@dataclass(frozen=True)
class Test:
    """`run` gives what the program, as it is now edited, makes of one case."""

    run: Callable[[], Any]
    got: Floats
    wanted: Floats


class Search:
    """Each variant is tried on `tests[0]`. Only one that is right there meets the others."""

    def __init__(self, program: Program, tests: Sequence[Test]) -> None:
        self.program, self.tests, self.machine = program, tests, program.machine
        self.lucky = len(tests) == 1 and is_round(tests[0].wanted, 3)
        """Whether wrong code could well be right by luck. Then fewer edits are tried."""
        self._is_short = len(tests) == 1 and is_round(tests[0].wanted)
        """Whether changing almost any typed number to another short one could give the goal."""
        self._shape = tests[0].wanted.shape
        self._weights = np.sqrt(np.arange(2, tests[0].wanted.size + 2)).reshape(self._shape)
        self._goal = self._summary(tests[0].wanted)
        self._results: dict[Edit, float] = {}
        self._halves: list[tuple[Edit, Test]] = []

    def repairs(self) -> list[Repair]:
        """All the repairs of the simplest sort that has any."""
        if not self._reproduces():
            return []
        swaps, additions = Rearrangements(self.program), Additions(self.program)
        if not swaps.all:
            return []
        likely = [*swaps.likely(), *additions.likely()]
        found = self._singles([*likely, *([] if self._is_short else self._retuned(swaps.all))])
        if not (found or self.lucky) and (found := self._working(self._foreseen(likely))):
            return found
        if all(edit.adds for (edit,) in found):  # What is left out could go in elsewhere too.
            missing = [] if self._is_short else self._missing_numbers()
            found += self._singles(chain(swaps.unlikely(), additions.unlikely(missing)))
        if found or self.lucky:
            return found
        return (
            self._completed(likely)
            or self._working(self._pairs(likely))
            or self._working(self._foreseen(self._results))
            or self._completed(self._results)
        )

    def _reproduces(self) -> bool:
        """Whether the unedited program gives the student's own result. Notes each step's value."""

        def noted(site: Expression) -> Expression:
            unedited = site.run

            def run(scope: Scope) -> Any:
                value = unedited(scope)
                if site.scope is None:
                    site.value, site.scope = value, dict(scope)
                return value

            return Expression(run)

        noting = tuple(replaced(site, noted(site)) for site in self.program.editable)
        own, got = _as_array(self._run(noting, self.tests[0], _ONE_PROOF)), self.tests[0].got
        if own is None or own.shape != got.shape:
            return False
        self._own = self._summary(own)
        return agree(own, got, _EXACT, one_scale=True) or not (np.abs(got) < 1e9).all()

    def _run(self, repair: Repair, test: Test, most: int = _ONE_RUN) -> Any:
        machine, undo = self.machine, []
        machine.work += len(self.program.editable) // 2 + 5
        machine.limit = min(BUDGET, machine.work + most)
        for edit in repair:
            for site, change in edit.changes:
                undo.append((site, site.run))
                site.run = change(Expression(site.run)).run
        try:
            return test.run()
        except Exception:  # Most variants are nonsense, and may raise anything.
            return None
        finally:
            for site, run in reversed(undo):
                site.run = run

    def _summary(self, value: Any) -> float:
        """One number that stands for a result: `nan` for the wrong shape, `inf` for no number."""
        if not isinstance(value, float) or self._shape:
            array = _as_array(value)
            if array is None or array.shape != self._shape:
                return math.nan
            value = np.vdot(array, self._weights) if self._shape else array
        return math.inf if math.isnan(value) else float(value)

    def _fails(self, repair: Repair) -> Test | None:
        for test in self.tests:
            result = _as_array(self._run(repair, test, _ONE_PROOF))
            if not agree(result, test.wanted, _EXACT, one_scale=True):
                return test
        return None

    def _is_goal(self, result: float) -> bool:
        return abs(result - self._goal) <= _EXACT * abs(self._goal) + 1e-9

    def _singles(self, edits: Iterable[Edit]) -> list[Repair]:
        found: list[Repair] = []
        for edit in edits:
            if self.machine.work > BUDGET:
                break
            result = self._results[edit] = self._summary(self._run((edit,), self.tests[0]))
            if self._is_goal(result):
                if failed := self._fails((edit,)):
                    self._halves.append((edit, failed))
                else:
                    found.append((edit,))
        return found

    def _working(self, repairs: Iterable[Repair]) -> list[Repair]:
        found = []
        for repair in repairs:
            if self.machine.work > BUDGET:
                break
            result = self._summary(self._run(repair, self.tests[0]))
            if self._is_goal(result) and not self._fails(repair):
                found.append(repair)
        return found

    def _retuned(self, sites: Sequence[Expression]) -> Iterator[Edit]:
        """For each typed number, the short one that would give the goal, by the secant method."""
        for site in sites:
            if not all(p.is_typed for p in site.parts or [site]) or kind_of(site.value) != "number":
                continue
            a, at_a, b = site.value, self._own, site.value * 1.1 + 0.01
            for _ in range(8):
                at_b = self._summary(self._run((replaced(site, constant(b)),), self.tests[0]))
                if self._is_goal(at_b):
                    yield replaced(site, constant(float(f"{b:.4g}")))
                if self._is_goal(at_b) or not abs(at_b - at_a) > 0:
                    break
                a, at_a, b = b, at_b, b + (self._goal - at_b) * (b - a) / (at_b - at_a)

    def _missing_numbers(self) -> list[float]:
        """The short numbers that the whole result is out by, as a factor or as a term."""
        if not (_is_sound(self._own) and _is_sound(self._goal)):
            return []
        gaps = (self._goal / self._own, self._own / self._goal, abs(self._goal - self._own))
        return [gap for gap in gaps if is_round(np.array(gap)) and gap != -1]

    def _completed(self, seconds: Iterable[Edit]) -> list[Repair]:
        """An edit that is right for one case only may lack a second, which another case shows."""
        return [
            (half, second)
            for (half, test), second in product(self._halves[:4], seconds)
            if self.machine.work < BUDGET
            and agree(_as_array(self._run((second, half), test)), test.wanted, _EXACT)
            and not self._fails((second, half))
        ]

    def _distinct(self, edits: Iterable[Edit]) -> list[Edit]:
        """Of the edits that give a new and sound result, one for each result in each line."""
        kept: dict[Any, Edit] = {}
        for edit in edits:
            result = self._results.get(edit, math.nan)
            if _is_sound(result) and _key(result) != _key(self._own):
                kept.setdefault((edit.changes[0][0].statement, _key(result)), edit)
        return list(kept.values())

    def _pairs(self, edits: Sequence[Edit]) -> Iterator[Repair]:
        firsts = self._distinct(edits)
        pairs: Iterable[tuple[Edit, Edit]]
        if _is_sound(self._own):  # A root gives `nan` until what is under it is mended.
            unsound = [e for e in edits if not _is_sound(self._results.get(e, math.nan))]
            shaped = [e for e in unsound if not math.isnan(self._results.get(e, math.nan))]
            pairs = chain(combinations(firsts, 2), product(firsts, shaped))
        else:  # A result of 0 or `nan` hides what the other edit does, until the first is made.
            pairs = product(firsts, edits)
        for a, b in pairs:
            yield a, b
            if a.changes[0][0] is b.changes[0][0]:
                yield b, a

    def _foreseen(self, edits: Iterable[Edit]) -> Iterator[Repair]:
        """The pairs whose separate effects, added or multiplied, would give the goal."""
        by_result = defaultdict(list)
        for edit in self._distinct(edits):
            by_result[_key(self._results[edit])].append(edit)
        for firsts in list(by_result.values()):
            result = self._results[firsts[0]]
            for needed in (self._goal + self._own - result, self._goal * self._own / result):
                yield from product(firsts, by_result.get(_key(needed), ()))


def _as_array(value: Any) -> Floats | None:
    try:
        return None if value is None else np.asarray(value, dtype=float)
    except (TypeError, ValueError):
        return None


def _is_sound(result: float) -> bool:
    return 1e-9 < abs(result) < 1e12


def _key(result: float) -> str:
    return f"{result:.9g}"
