"""The checks of a question whose solution is a function."""

import inspect
from typing import Any

import regression_labs
from regression_labs.checks import Case, Function, course_function, pairs
from regression_labs.checks.declared import Findings
from regression_labs.checks.packing import Call
from regression_labs.checks.plain_values import agree, as_numbers, kind_of, plain, shown
from regression_labs.checks.question import COURSE_FUNCTIONS

from ..errors import UserError
from .running import blamed_on


def function_checks(
    name: str, found: Findings, seed: int, builds_on: dict[str, Any]
) -> tuple[Any, list[Call]]:
    """The right function, and its public check followed by its hidden one, if it has one."""
    right = found.scope[name]
    parameters = list(inspect.signature(right).parameters)
    tried: list[Any]
    if "cases" in found.scope:
        tried = [_cases(found.scope.get(key, ()), parameters) for key in ("cases", "hidden_cases")]
        right = _reference(name, right, [*tried[0], *tried[1]])
    elif name in COURSE_FUNCTIONS and not found.mistakes:
        if len(parameters) != len(inspect.signature(COURSE_FUNCTIONS[name]).parameters):
            raise UserError(f"It is not the course's `{name}`, so give it `cases` to try.")
        return COURSE_FUNCTIONS[name], [Call(course_function, (name, each)) for each in (0, seed)]
    elif parameters == ["t", "label_x", "label_y"]:
        tried = [Call(pairs, (0,)), Call(pairs, (seed,))]
        right = _reference(name, right, pairs(0))
    else:
        tried = [[]]
    if not tried[0]:
        example = f"cases = [({', '.join(parameters)}), ...]"
        raise UserError(f"Under a line `#| check`, give it arguments to try: {example}.")
    options: dict[str, Any] = {k: found.scope[k] for k in ("view", "advice") if k in found.scope}
    options |= {"builds_on": builds_on, "mistakes": found.mistakes}
    return right, [
        Call(Function, (name, right, cases), options | {"hidden": hidden})
        for cases, hidden in zip(tried, (False, True), strict=True)
        if cases
    ]


def _cases(cases: Any, parameters: list[str]) -> list[Case]:
    def case(given: Any) -> Case:
        arguments = given if isinstance(given, tuple) else (given,)
        words = (f"{p} = {shown(plain(a))}" for p, a in zip(parameters, arguments, strict=False))
        return Case(", ".join(words), arguments)

    return [given if isinstance(given, Case) else case(given) for given in cases]


def _reference(name: str, function: Any, cases: list[Case]) -> Any:
    """The solution, or the library's function of that name if it does the same."""
    with blamed_on(f"def {name}"):
        results = [plain(function(*case.arguments)) for case in cases]
    for result in (result for result in results if as_numbers(result) is None):
        raise UserError(f"It returns {kind_of(result)}. Give it a `def test_...` of its own.")
    try:
        theirs = getattr(regression_labs, name)
        given = [theirs(*case.arguments) for case in cases]
    except (AttributeError, TypeError, ValueError):
        return function
    return (
        theirs if all(agree(*two, 1e-9) for two in zip(given, results, strict=True)) else function
    )
