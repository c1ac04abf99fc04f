"""A kind of practice problem, and how one problem is drawn from it.

A kind's formulas are Python, kept as text. So one formula gives the right answer and, with the
problem's numbers written in, a line of the worked solution: the two cannot disagree.
"""

import re
from collections.abc import Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field, replace
from typing import Any, NamedTuple

import numpy as np
from scipy import stats

from ..checks import Mistake, Value
from ..checks.fairness import unfair
from ..own_numbers import drawing, own
from .studies import STUDIES, Study

ROUNDING = 0.00051
"""How far an answer with three decimals can be from the exact one."""
SMALLEST = 0.05
"""A smaller answer would have too few digits left, once rounded."""


class Step(NamedTuple):
    """One line of a worked solution: `Step("Subtract the mean", "72 - 60", "12")`."""

    explanation: str
    working: str
    result: str


@dataclass(frozen=True)
class Problem:
    prompt: str
    answer: float
    check: Value
    solution: tuple[Step, ...]


def slip(formula: str, what_it_is: str, advice: str) -> Mistake:
    """A wrong formula. Its hint is the student's number, `what_it_is`, and then `advice`."""
    return Mistake(what_it_is, f"{{got}} {what_it_is}.", advice, gives=formula)


@dataclass(frozen=True)
class Kind:
    """Every text may name, in braces, the words of a `Study` and any of the problem's numbers.

    The numbers are the study's, one from each of `choices`, and those that `derived` assigns.
    `steps` maps each line of the solution to its explanation, and the last gives the answer:

        steps={"gap = at - mean_x": "Subtract the mean", "gap / sd_x": "Divide by the SD"}
    """

    title: str
    prompt: str
    _: KW_ONLY
    steps: Mapping[str, str]
    mistakes: Sequence[Mistake]
    choices: Mapping[str, Sequence[Any]] = field(default_factory=dict)
    derived: Sequence[str] = ()
    only_if: str = "True"
    studies: Sequence[Study] = STUDIES

    def problem(self, seed: int) -> Problem:
        """The first draw from `seed` whose answer is apart from every mistake."""
        for attempt in range(1000):
            with drawing(f"{seed} {attempt}"):
                if problem := self._draw():
                    return problem
        raise ValueError(f"No draw of {self.title!r} keeps its answer apart from its mistakes.")

    def _draw(self) -> Problem | None:
        study = own(self.studies)
        numbers: dict[str, Any] = {}
        for name, values in {**study.choices(), **self.choices}.items():
            value = own(values)
            numbers[name] = np.array(value) if isinstance(value, tuple) else value
        for line in ("at = mean_x + z * sd_x", *self.derived):
            _work_out(line, numbers)
        words = study.words() | {name: _listed(value) for name, value in numbers.items()}
        words["got"] = "{got}"

        solution = []
        for line, explanation in self.steps.items():
            working = _with_numbers(line.rpartition(" = ")[2], numbers)
            answer = _work_out(line, numbers)
            solution.append(Step(explanation.format_map(words), working, _listed(answer)))
        if abs(answer) < SMALLEST or not _work_out(self.only_if, numbers):
            return None

        mistakes = [
            replace(
                mistake,
                problem=mistake.problem.format_map(words),
                advice=mistake.advice.format_map(words),
                gives=_work_out(mistake.gives, numbers),
            )
            for mistake in self.mistakes
        ]
        tolerance = max(ROUNDING / abs(answer), 1e-4)
        if unfair(answer, mistakes, tolerance):
            return None
        advice = " ".join(f"{step.explanation}." for step in solution)
        return Problem(
            f"A made-up study looks at {study.many}. {self.prompt.format_map(words)}",
            float(answer),
            Value("answer", answer, mistakes=mistakes, tolerance=tolerance, advice=advice),
            tuple(solution),
        )


def _work_out(line: str, numbers: dict[str, Any]) -> Any:
    """The value of `formula` or of `name = formula`, which also joins `numbers`."""
    name, _, formula = line.rpartition(" = ")
    value = eval(formula, {"np": np, "stats": stats}, numbers)
    if name:
        numbers[name] = value
    return value


def _listed(value: Any) -> str:
    return ", ".join(f"{number + 0:.7g}" for number in np.ravel(value))


def _with_numbers(formula: str, numbers: Mapping[str, Any]) -> str:
    """`at - mean_x` becomes `72 - 60`, which a student can run."""

    def written(name: re.Match[str]) -> str:
        if name[0] not in numbers:
            return name[0]
        text = _listed(value := numbers[name[0]])
        if np.ndim(value):
            return f"make_array({text})"
        return f"({text})" if value < 0 else text

    return re.sub(r"(?<![.\w])[a-z]\w*", written, formula)
