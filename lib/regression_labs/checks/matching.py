"""Finds the known mistake that gives a function's results. Predictions are made once, and kept."""

import math
from collections.abc import Callable, Sequence
from functools import cache
from typing import Any

import numpy as np

from ..inputs import Floats
from .mistake import Mistake
from .plain_values import agree, as_numbers


class Matcher:
    """`arguments` holds what the mistakes' formulas take, in each case."""

    def __init__(
        self, mistakes: Sequence[Mistake], arguments: Sequence[Sequence[Any]], tolerance: float
    ) -> None:
        self.mistakes = mistakes
        self.arguments = arguments
        self.tolerance = tolerance
        self._predicted = cache(self._predict)
        self._first_size = cache(lambda number: _size(self._predicted(number, 0)))
        self._terms = cache(self._linear_terms)

    def exact(self, got: Sequence[Floats]) -> Mistake | None:
        """The first mistake whose `gives` or `when` holds in every case."""
        tamed = [_tamed(value) for value in got]
        size = _size(tamed[0])
        slack = 2 * self.tolerance * size + 1e-8
        with np.errstate(all="ignore"):
            for number, mistake in enumerate(self.mistakes):
                if mistake.when:
                    cases = zip(got, self.arguments, strict=True)
                    if all(mistake.when(value, *arguments) for value, arguments in cases):
                        return mistake
                # One comparison of plain floats rules out nearly every formula.
                elif mistake.gives is not None and abs(self._first_size(number) - size) <= slack:
                    predictions = (self._predicted(number, case) for case in range(len(got)))
                    if self._all_agree(tamed, predictions):
                        return mistake
        return None

    def with_fixed_numbers(self, got: Sequence[Floats]) -> Mistake | None:
        """The first mistake whose `fixed` formula fits every case with the same two numbers."""
        shapes, results = [value.shape for value in got], _joined(got)
        if not np.isfinite(results).all():
            return None
        for mistake in self.mistakes:
            if mistake.fixed:
                its_shapes, base, terms, solver = self._terms(mistake.fixed)
                if its_shapes == shapes:
                    k = solver @ (results - base)
                    if self._all_agree([results], [base + terms @ k]) and self._all_agree(
                        got, (mistake.fixed(*arguments, k) for arguments in self.arguments)
                    ):
                        return mistake
        return None

    def _all_agree(self, got: Sequence[Floats], predictions: Any) -> bool:
        pairs = zip(got, predictions, strict=True)
        return all(agree(a, b, self.tolerance, one_scale=True) for a, b in pairs)

    def _predict(self, number: int, case: int) -> Floats | None:
        value = as_numbers(self.mistakes[number].gives(*self.arguments[case]))
        return None if value is None else _tamed(value)

    def _linear_terms(self, formula: Callable[..., Any]) -> tuple[Any, Floats, Floats, Any]:
        base, first, second = (
            [np.asarray(formula(*arguments, k)) for arguments in self.arguments]
            for k in np.array([[0.0, 0], [1, 0], [0, 1]])
        )
        terms = np.column_stack([_joined(first), _joined(second)]) - _joined(base)[:, None]
        return [value.shape for value in base], _joined(base), terms, np.linalg.pinv(terms)


def _tamed(value: Floats) -> Floats:
    """Dividing by a 0 that has a rounding error gives a huge number: count it as infinite."""
    return np.where(np.abs(value) > 1e13, np.inf, value)


def _size(value: Floats | None) -> float:
    """The largest magnitude among the finite numbers in `value`."""
    if value is None:
        return math.nan
    return float(np.abs(value[np.isfinite(value)]).max(initial=0))


def _joined(values: Sequence[Floats]) -> Floats:
    return np.concatenate([value.ravel() for value in values])
