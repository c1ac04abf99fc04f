"""Turns a declared question into its checks, by running its solution."""

import ast
import zlib
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from typing import Any

import numpy as np

from regression_labs.asking import FIELD, Wording
from regression_labs.checks import (
    ChoiceForm,
    Form,
    Mistake,
)
from regression_labs.checks.catalogue import slips_of_a_value
from regression_labs.checks.declared import Findings, Marking, OnOwnData, findings
from regression_labs.checks.fairness import is_paid
from regression_labs.checks.function_source import free_names
from regression_labs.checks.packing import Call
from regression_labs.checks.plain_values import Other, as_numbers, plain, shown
from regression_labs.editions import digest
from regression_labs.reading import read_code

from ..errors import UserError
from . import variants
from .cases import Tests, otter_cases, packed, written_tests
from .choices import choice_checks
from .declaration import Declaration
from .functions import function_checks
from .history import History, stamp_of
from .running import blamed_on, run


@dataclass(frozen=True)
class Made:
    """`wording` is for a question with variants, and `ranges` is a digest of its `own` lines."""

    tests: Tests
    wording: Wording | None = None
    ranges: str = ""


@dataclass
class Maker:
    """Takes a master's questions in order. `scope` holds the master's names so far."""

    lab: str
    scope: dict[str, Any]
    history: History
    say: Callable[[str], None]
    answers: dict[str, Any] = field(default_factory=dict)
    """The right answers that later questions may build on."""
    secrets: dict[str, str] = field(default_factory=dict)
    """The names that nothing later may use, each with the question that set it."""
    on_own_data: dict[str, Declaration] = field(default_factory=dict)

    def make(self, declared: Declaration, prompt: str) -> Made:
        name, settings = declared.name, declared.settings
        if declared.prose:
            return Made(Tests([]))
        self.refuse_secrets(declared.solution)
        before = dict(self.scope)
        run(declared.solution, self.scope)
        if declared.manual:
            return Made(Tests([]))
        if self.scope[name] is ...:
            raise UserError("Its solution is `...`. Write the answer: `build` makes the blank.")
        with blamed_on(declared.section):
            found = findings(declared.section, self.scope)
        if not (found.holds or declared.draws):
            raise UserError("An `assert` under `#| check` fails.")
        if any(not 0 <= mistake.credit < 1 for mistake in found.mistakes):
            raise UserError("A mistake's `credit` is a share of the points, from 0 to below 1.")
        marking = Marking(
            name, settings.tolerance, settings.within, settings.random, settings.closing
        )
        if cells := written_tests(declared.section):
            if declared.draws:
                raise UserError("A test of your own cannot know a student's `own` numbers.")
            if settings.closing and not any(cell.startswith("# HIDDEN") for cell in cells):
                raise UserError("It is a closing question, so end a test's name in `_hidden`.")
            made = Made(Tests(cells))
        elif declared.options:
            made = self._choice(declared, found, prompt)
        elif declared.draws:
            made = self._own_numbers(declared, marking, found, before, prompt)
        elif callable(self.scope[name]):
            made = self._function(declared, found)
        elif declared.given:
            made = self._on_own_data(declared, marking, found, before)
        else:
            made = self._value(declared, marking, found, before)
        if declared.draws or settings.closing:
            self.secrets |= dict.fromkeys(read_code(declared.solution).sets - before.keys(), name)
        return made

    def refuse_secrets(self, source: str) -> None:
        """A check of what follows from a closing answer would give that answer away."""
        for statement in read_code(source).statements:
            for name in sorted(statement.reads & self.secrets.keys()):
                raise UserError(
                    f"{statement.text[:60]!r} uses `{name}`, from {self.secrets[name]}. Nothing "
                    "may build on a closing question, or on one with own numbers."
                )
            for name in statement.sets:
                self.secrets.pop(name, None)

    def _tests(self, declared: Declaration, found: Findings, full: str, form: Call) -> Tests:
        name, credits = declared.name, [mistake.credit for mistake in found.mistakes]
        both = (packed(name, [form]), full) if declared.settings.closing else (full, "")
        return otter_cases(name, declared.settings.points, *both, credits)

    def _form(self, declared: Declaration) -> Call:
        answer = as_numbers(plain(self.scope[declared.name]))
        if declared.settings.closing and (answer is None or answer.ndim > 1):
            raise UserError("A closing answer is a number, an array or a choice.")
        size = len(answer) if answer is not None and answer.ndim else None
        return Call(Form, (declared.name, size), {"builds_on": dict(self.answers)})

    def _value(
        self, declared: Declaration, marking: Marking, found: Findings, before: dict[str, Any]
    ) -> Made:
        answer = plain(self.scope[declared.name])
        numbers = as_numbers(answer)
        if answer is None or isinstance(answer, Other):
            raise UserError(f"Its answer is {shown(answer)}. Give it a `def test_...` of its own.")
        if numbers is not None and not np.isfinite(numbers).all():
            raise UserError(f"Its answer is {shown(answer)}. Does the data have missing values?")
        if numbers is not None and not marking.random:
            found.mistakes += _slips(declared, before, numbers, marking.relative(answer))
        check = marking.check(found, dict(self.answers))
        check.made()
        full = packed(declared.name, [check])
        tests = self._tests(declared, found, full, self._form(declared))
        if not (marking.closing or marking.random):
            self.answers[declared.name] = answer
        return Made(tests)

    def _own_numbers(
        self,
        declared: Declaration,
        marking: Marking,
        found: Findings,
        before: dict[str, Any],
        prompt: str,
    ) -> Made:
        name, builds_on = declared.name, dict(self.answers)
        if not FIELD.search(prompt):
            raise UserError("Its prompt must show the student's numbers, as in {{height}}.")

        # The same `own` lines keep the same numbers, so that a mended test moves nobody.
        ranges = digest("\n".join(map(ast.unparse, declared.draws)))
        draw = variants.Variants(declared, marking, before)
        worked = [draw.worked(n) for n in self.history.numbers(name, ranges)] or draw.drawn()
        if len({np.shape(variant.found.scope[name]) for variant in worked}) > 1:
            raise UserError("Its answer must have the same size for every student.")
        retired = [number for number, variant in enumerate(worked) if variant.fault]
        fields = [variants.fields_of(prompt, variant.found.scope) for variant in worked]
        wording = Wording(name, prompt, fields, [variant.numbers for variant in worked], retired)
        self._report(wording, draw)
        full = packed(name, [marking.check(each.found, builds_on) for each in worked], retired)
        return Made(self._tests(declared, found, full, self._form(declared)), wording, ranges)

    def _report(self, wording: Wording, draw: variants.Variants) -> None:
        fair = len(wording.fields) - len(wording.retired)
        reasons = "".join(f" Left out {n}, as {why}." for why, n in draw.left_out.most_common())
        if fair < 2:
            raise UserError(f"It has no two fair variants.{reasons}")
        if len({tuple(fields.values()) for fields in wording.fields}) < len(wording.fields):
            raise UserError("Two variants have the same prompt. Show every `own` number in it.")
        few = " That is few: widen its ranges." if fair < variants.FEW else ""
        if stamp_of(wording) not in self.history.wordings:
            self.say(f"{wording.question} has {fair} variants, each proved fair.{few}{reasons}")

    def _choice(self, declared: Declaration, found: Findings, prompt: str) -> Made:
        checks, wording = choice_checks(replace(declared, prompt=prompt), found)
        form = Call(ChoiceForm, (declared.name, len(declared.options)))
        return Made(self._tests(declared, found, packed(declared.name, checks), form), wording)

    def _function(self, declared: Declaration, found: Findings) -> Made:
        name, settings = declared.name, declared.settings
        if settings.closing:
            raise UserError("A function cannot be a closing question. Give it `hidden_cases`.")
        seed = settings.seed or zlib.crc32(f"{self.lab} {name}".encode())
        self.answers[name], checks = function_checks(name, found, seed, self._functions())
        public, *hidden = (packed(name, [check]) for check in checks)
        credits = [mistake.credit for mistake in found.mistakes]
        return Made(otter_cases(name, settings.points, public, "".join(hidden), credits))

    def _functions(self) -> dict[str, Any]:
        return {name: right for name, right in self.answers.items() if callable(right)}

    def _on_own_data(
        self, declared: Declaration, marking: Marking, found: Findings, before: dict[str, Any]
    ) -> Made:
        chain = [*self.on_own_data.values(), declared]
        given = list(dict.fromkeys(name for each in chain for name in each.given))
        if unknown := [name for name in given if name not in before]:
            raise UserError(f"`given` names `{unknown[0]}`, which the master has not set.")
        solutions = {each.name: each.solution for each in chain}
        used = free_names("\n".join([*solutions.values(), declared.section]))
        made = {*given, *(name for text in solutions.values() for name in read_code(text).sets)}
        known = before | self.answers
        needs = {name: known[name] for name in used if name in known and name not in made}
        functions = self._functions()
        check = Call(OnOwnData, (marking, given, solutions, declared.section, needs, functions))
        tests = self._tests(declared, found, packed(declared.name, [check]), self._form(declared))
        if not (marking.closing or marking.random):
            self.on_own_data[declared.name] = declared
        return Made(tests)


def _slips(
    declared: Declaration, before: dict[str, Any], answer: Any, tolerance: float
) -> list[Mistake]:
    """What the solution gives with each well-known slip in a course function that it uses."""

    def rerun(swaps: dict[str, Any]) -> Any:
        scope = before | swaps
        try:
            run(declared.solution, scope)
        except UserError as error:
            raise ValueError from error
        return plain(scope[declared.name])

    slips = slips_of_a_value(read_code(declared.solution).reads, rerun, answer)
    return [slip for slip in slips if not is_paid(slip, answer, tolerance)]
