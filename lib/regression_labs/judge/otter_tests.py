"""Runs a question's Otter test file."""

from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from ..checks.function_source import remembered
from ..checks.verdict import Verdict
from ..errors import GraderFault
from ..internals import otter_test_file, run_otter_case
from ..lab import Lab
from ..records import Outcome
from .remote import Remote


@dataclass(frozen=True)
class Tested:
    """`verdict` is that of the first case to fail, and `share` is of the question's points.

    `passed_in_public` is what the student's own check says.
    """

    verdict: Verdict
    env: Remote
    share: float = 0
    passed_in_public: bool = False
    closing: bool = False
    """Whether the student's own check looks only at the answer's form."""

    @property
    def value(self) -> Any:
        """What the question's name held when it was judged."""
        reading = self.env.seen.get(self.verdict.question)
        return reading.value if reading else None


@lru_cache(maxsize=64)
def test_files(lab: Lab) -> dict[str, Any]:
    sources = {q.name: lab.test_source(q.name) for q in lab.questions if not q.written}
    return {name: otter_test_file(source, remembered(source)) for name, source in sources.items()}


def has_hidden_cases(lab: Lab, question: str) -> bool:
    return any(case.hidden for case in test_files(lab)[question].test_cases)


def run_test(lab: Lab, question: str, env: Remote, hidden: bool) -> Tested:
    """Where marks are all or nothing, the first case to fail is the last to run."""
    test_file, explains = test_files(lab)[question], env.explains
    cases = [case for case in test_file.test_cases if hidden or not case.hidden]
    final, earned = Verdict(question, Outcome.RIGHT), 0.0
    passed_in_public, closing = True, False
    for case in sorted(cases, key=lambda case: case.hidden):
        env.explains = explains and not case.hidden
        verdict = _run_case(question, case, env)
        if final.passed and (not verdict.passed or _says_no_more(final)):
            final = verdict
        earned += case.points * verdict.passed
        passed_in_public &= verdict.passed or case.hidden
        closing |= verdict.form_only
        if not verdict.passed and (test_file.all_or_nothing or env.function_stopped):
            break
    possible = sum(case.points for case in cases)
    partly = earned / possible if possible and not test_file.all_or_nothing else 0
    return Tested(final, env, 1 if final.passed else partly, passed_in_public, closing)


def _says_no_more(verdict: Verdict) -> bool:
    return verdict.form_only or (verdict.outcome == Outcome.RIGHT and not verdict.look_at)


def _run_case(question: str, case: Any, env: Remote) -> Verdict:
    env.verdicts.clear()
    try:
        run_otter_case(case, env)
    except Exception as error:
        if env.verdicts and not env.verdicts[-1].passed:
            return env.verdicts[-1]
        text = f"{type(error).__name__}: {error}".removesuffix(": ")
        if not (env.looked_up or isinstance(error, AssertionError)):  # It held nothing of theirs.
            raise GraderFault(f"the test of {question} failed with {text}") from error
        problem = "A hidden test failed." if case.hidden else f"A test failed with `{text}`."
        absent = (name for name in env.looked_up if env.seen[name].absent)
        advice = case.failure_message or ""
        return Verdict(question, Outcome.WRONG, "", problem, advice, lacks=next(absent, ""))
    if env.verdicts and env.verdicts[-1].passed:
        return env.verdicts[-1]
    return Verdict(question, Outcome.RIGHT)  # A case for partial credit passes a known mistake.
