"""Draws the variants of a question, and proves that each is fair."""

import ast
import json
import math
from bisect import bisect, insort
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import count
from typing import Any

import numpy as np

from regression_labs.asking import FIELD
from regression_labs.checks.declared import Findings, Marking, findings
from regression_labs.checks.fairness import is_paid, unfair
from regression_labs.checks.plain_values import plain
from regression_labs.own_numbers import drawing
from regression_labs.reading import read_code

from ..errors import UserError
from .declaration import Declaration
from .running import blamed_on, run

MOST = 500
FEW = 30
"""With fewer variants than this, a class shares answers often enough for `build` to say so."""
_MOST_DRAWS, _MOST_REPEATS = 3000, 300


@dataclass
class Variant:
    """`fault` says why it is not handed out, if it is not."""

    numbers: dict[str, Any]
    found: Findings
    fault: str


@dataclass
class Variants:
    """Works a question out for one set of numbers after another."""

    declared: Declaration
    marking: Marking
    scope: dict[str, Any]
    left_out: Counter[str] = field(default_factory=Counter)
    _answers: list[float] = field(default_factory=list)

    def drawn(self) -> list[Variant]:
        """The master's own numbers first, fair or not, and then only fair ones."""
        kept: list[Variant] = []
        for numbers in self._draws():
            variant = self.worked(numbers)
            if not (kept and variant.fault):
                kept.append(variant)
            if len(kept) == MOST:
                break
        return kept

    def worked(self, numbers: dict[str, Any]) -> Variant:
        scope = self.scope | numbers
        try:
            run(self.declared.without_draws(), scope)
            with blamed_on(self.declared.section):
                found = findings(self.declared.section, scope)
        except UserError as error:
            raise UserError(f"With {numbers}: {error}") from error
        answer = plain(scope[self.declared.name])
        tolerance = self.marking.relative(answer)
        fault = (
            ("" if found.holds else "an `assert` fails")
            or unfair(answer, found.mistakes, tolerance, numbers.values())
            or self._shared(answer, tolerance)
        )
        if fault:
            self.left_out[fault] += 1
            found.mistakes = [m for m in found.mistakes if not is_paid(m, answer, tolerance)]
        return Variant(numbers, found, fault)

    def _shared(self, answer: Any, tolerance: float) -> str:
        total = float(np.sum(answer))
        place = bisect(self._answers, total)
        nearest = self._answers[max(place - 1, 0) : place + 1]
        if any(math.isclose(total, other, rel_tol=tolerance + 1e-12) for other in nearest):
            return "another variant has the same answer"
        insort(self._answers, total)
        return ""

    def _draws(self) -> Iterator[dict[str, Any]]:
        source = "\n".join(map(ast.unparse, self.declared.draws))
        names = sorted(read_code(source).sets)
        seen: set[str] = set()
        repeats = 0
        for seed in count():
            scope = dict(self.scope)
            if seed == 0:
                run(source, scope)
            else:
                with drawing(seed):
                    run(source, scope)
            with blamed_on(source):
                numbers = json.dumps({name: plain(scope[name]) for name in names})
            repeats = repeats + 1 if numbers in seen else 0
            if repeats > _MOST_REPEATS or len(seen) == _MOST_DRAWS:
                return
            if not repeats:
                seen.add(numbers)
                yield json.loads(numbers)


def fields_of(text: str, scope: dict[str, Any]) -> dict[str, str]:
    """What each `{{expression}}` or `{{expression:format}}` in some Markdown comes to."""
    fields = {}
    for written in FIELD.findall(text):
        with blamed_on(f"{{{{{written}}}}}"):
            match ast.parse(f"f'''{{{written.strip()}}}'''", mode="eval").body:
                case ast.JoinedStr([ast.FormattedValue(expression, format_spec=None)]):
                    value = eval(ast.unparse(expression), scope)
                    fields[written] = f"{value:.10g}" if isinstance(value, float) else str(value)
                case formatted:
                    fields[written] = eval(ast.unparse(formatted), scope)
    return fields


def filled(text: str, scope: dict[str, Any]) -> str:
    fields = fields_of(text, scope)
    return FIELD.sub(lambda found: fields[found[1]], text)
