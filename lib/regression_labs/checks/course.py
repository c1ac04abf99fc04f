"""The checks of the nine course functions."""

from functools import cache
from itertools import cycle, takewhile

import numpy as np

from .catalogue import CATALOGUE
from .catalogue.facts import Facts, Values
from .catalogue.methods import METHODS
from .function import Case, Function
from .question import COURSE_FUNCTIONS
from .tables import far_from_zero, pairs


@cache
def course_function(name: str, hidden_seed: int = 0) -> Function:
    """The public check of one of the nine functions or, given a seed, a hidden one."""
    earlier = takewhile(lambda other: other != name, COURSE_FUNCTIONS)
    return Function(
        name,
        COURSE_FUNCTIONS[name],
        _cases(name, hidden_seed),
        mistakes=CATALOGUE[name],
        builds_on={other: COURSE_FUNCTIONS[other] for other in earlier},
        hidden=hidden_seed != 0,
        view=Values if name == "standard_units" else Facts,
        advice=METHODS[name],
    )


def _cases(name: str, seed: int) -> list[Case]:
    cases = [*pairs(seed), far_from_zero(seed)]
    if name == "standard_units":
        columns = [case.arguments[0].column(case.arguments[1]) for case in cases]
        return [Case(_about(values), (values,)) for values in columns]
    if name == "rmse":
        # Lines that miss the point of averages: the regression line hides several mistakes.
        lines = [(3, 2), (-1.5, 4.25), (0, 7.5), (3, -12), (0.4, 0), (-6.5, -2.5)]
        return [
            Case(
                f"{case.about}, with slope {slope} and intercept {intercept}",
                (*case.arguments, slope, intercept),
            )
            for case, (slope, intercept) in zip(cases, cycle(_varied(lines, seed)))
        ]
    if name == "slope_ci":
        levels = [0.8, 0.99] if seed == 0 else [0.9, 0.5, 0.975]
        return cases + [
            Case(f"{case.about}, at level {level}", (*case.arguments, level))
            for case, level in zip(cases, levels, strict=False)
        ]
    return cases


def _varied(lines: list[tuple[float, float]], seed: int) -> list[tuple[float, float]]:
    stretch = 1 if seed == 0 else float(np.random.default_rng(seed).uniform(1.1, 1.9))
    return [(slope * stretch, intercept * stretch) for slope, intercept in lines]


def _about(values: np.ndarray) -> str:
    if len(values) <= 4:
        return f"the array {', '.join(f'{value:g}' for value in values)}"
    return f"an array of {len(values)} {'whole ' if values.dtype.kind == 'i' else ''}numbers"
