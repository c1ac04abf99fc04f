"""Whether one draw of a question's own numbers is fit to be asked."""

from collections.abc import Iterable
from typing import Any

import numpy as np

from .mistake import Mistake
from .plain_values import agree, as_numbers, plain


def unfair(
    answer: Any, mistakes: Iterable[Mistake], tolerance: float, inputs: Iterable[Any] = ()
) -> str:
    """Why this draw is easier than the others or would pay a mistake, or "" if it is fair."""
    right = as_numbers(plain(answer))
    if right is None or not np.isfinite(right).all():
        return "the answer is not a finite number"
    if np.abs(right).max(initial=0) < 1e-9:
        return "the answer is 0"
    if any(agree(number, right, tolerance) for number in inputs if as_numbers(number) is not None):
        return "the answer is one of the question's numbers"
    for mistake in mistakes:
        if is_paid(mistake, right, tolerance):
            return f"the mistake {mistake.name!r} gives the right answer"
    return ""


def is_paid(mistake: Mistake, answer: Any, tolerance: float) -> bool:
    """Whether a mistake's result is so near the answer that rounding it could earn the marks."""
    return mistake.gives is not None and agree(plain(mistake.gives), answer, 2 * tolerance)
