"""What a packed test holds: the checks that `build` made from a question's solution."""

import ast
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from typing import Any, NoReturn

import numpy as np

from ..asking import me_of
from ..own_data import NO_DATA
from ..own_numbers import variant_of
from .fairness import is_paid
from .function_source import remembered
from .mistake import Mistake
from .packing import Call
from .plain_values import as_numbers, plain
from .probe import Namespace, Probe
from .same import Same
from .value import Simulation, Value
from .verdict import Hint, Outcome, Verdict

TOLERANCE = 1e-4


@dataclass(frozen=True)
class Declared:
    """A question's check for each of its variants. Most questions have one."""

    name: str
    variants: Sequence[Callable[[], Any]]
    retired: Collection[int] = ()

    def check(self, env: Any, credit: float = 1) -> None:
        """An Otter test case, which passes if the answer earns this share of the points."""
        check = self._own(env)
        try:
            check.check(env)
        except Hint as hint:
            made = [mistake for mistake in check.mistakes if mistake.name == hint.verdict.mistake]
            if not made or made[0].credit < credit:
                raise

    def _own(self, env: Any) -> Any:
        if len(self.variants) == 1:
            return self.variants[0]()
        variant = getattr(env, "variant", None)
        if variant is None:
            me = me_of(env.env if isinstance(env, Namespace) else env)
            variant = variant_of(me, self.name, len(self.variants), self.retired)
        return self.variants[variant]()


@dataclass
class Findings:
    """What a question's `#| check` section gave. `holds` is false if an `assert` failed."""

    scope: dict[str, Any]
    mistakes: list[Mistake] = field(default_factory=list)
    holds: bool = True


def findings(section: str, scope: Mapping[str, Any]) -> Findings:
    """Run a `#| check` section on a copy of the master's names."""
    settings = "advice", "why", "cases", "hidden_cases", "view"
    found = Findings({name: value for name, value in scope.items() if name not in settings})
    for kind, code in _statements(section):
        value = eval(code, found.scope)
        if kind is ast.Assert:
            found.holds &= bool(value)
        else:
            items = value if isinstance(value, list | tuple) else [value]
            found.mistakes += [item for item in items if isinstance(item, Mistake)]
    return found


@cache
def _statements(source: str) -> list[tuple[type, Any]]:
    def compiled(node: ast.stmt) -> Any:
        if isinstance(node, ast.Expr | ast.Assert):
            value = node.value if isinstance(node, ast.Expr) else node.test
            return compile(ast.Expression(value), remembered(source), "eval")
        return compile(ast.Module([node], []), remembered(source), "exec")

    return [(type(node), compiled(node)) for node in ast.parse(source).body]


@dataclass(frozen=True)
class Marking:
    """How a value is marked. `within` is an absolute tolerance, and wins over `tolerance`."""

    name: str
    tolerance: float = TOLERANCE
    within: float | None = None
    random: bool = False
    closing: bool = False

    def relative(self, answer: Any) -> float:
        if self.within is None or (numbers := as_numbers(answer)) is None:
            return self.tolerance
        return float(self.within / (np.abs(numbers).max(initial=0) or 1))

    def check(self, found: Findings, builds_on: dict[str, Any]) -> Call:
        answer = plain(found.scope[self.name])
        options: dict[str, Any] = {"mistakes": found.mistakes, "builds_on": builds_on}
        if self.random:
            return Call(Simulation, (self.name, len(answer) if np.ndim(answer) else None), options)
        if "advice" in found.scope:
            options["advice"] = found.scope["advice"]
        options["tolerance"] = self.relative(answer)
        if as_numbers(answer) is None:
            return Call(Same, (self.name, answer), options)
        return Call(Value, (self.name, answer), options | {"hidden": self.closing})


@dataclass
class OnOwnData:
    """A value that is worked out, when it is checked, from what the student has in `given`.

    `solutions` are those of the earlier such questions and then of this one, by name, and `needs`
    are the master's values that they use.
    """

    marking: Marking
    given: Sequence[str]
    solutions: Mapping[str, str]
    section: str
    needs: Mapping[str, Any]
    builds_on: Mapping[str, Any]
    mistakes: Sequence[Mistake] = ()

    def check(self, env: Any) -> None:
        probe = env if isinstance(env, Probe) else Namespace(env)
        name, names = self.marking.name, ", ".join(f"`{name}`" for name in self.given)
        readings = {given: probe.read(given) for given in self.given}
        if any(reading.absent or reading.value is ... for reading in readings.values()):
            problem = f"`{name}` cannot be checked until these are set: {names}."
            self._refuse(probe, Verdict(name, Outcome.NOT_ATTEMPTED, NO_DATA, problem))
        scope = {**self.needs, **{given: reading.value for given, reading in readings.items()}}
        luck = np.random.get_state()
        try:
            for solution in self.solutions.values():
                exec(compile(solution, remembered(solution), "exec"), scope)
            earlier = {other: scope[other] for other in self.solutions if other != name}
            found = findings(self.section, scope)
            if not self.marking.random:
                answer, tolerance = scope[name], self.marking.relative(scope[name])
                found.mistakes = [m for m in found.mistakes if not is_paid(m, answer, tolerance)]
            check = self.marking.check(found, {**self.builds_on, **earlier}).made()
        except Exception as error:
            problem = f"`{name}` cannot be worked out from {names}: `{error}`."
            self._refuse(probe, Verdict(name, Outcome.ERROR, NO_DATA, problem, "Mend those first."))
        finally:
            np.random.set_state(luck)
        self.mistakes = found.mistakes
        check.check(env)

    def _refuse(self, probe: Probe, verdict: Verdict) -> NoReturn:
        probe.report(verdict)
        raise Hint(verdict)
