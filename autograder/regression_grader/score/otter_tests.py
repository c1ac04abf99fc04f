"""Runs a question's Otter test file, hidden cases included."""

import sys
from copy import copy
from dataclasses import dataclass
from functools import cache
from typing import Any

from regression_labs.checks.verdict import Verdict

from ..course import Lab
from ..run.warm import GraderFault
from .remote import Remote


@dataclass(frozen=True)
class Judgement:
    """`public` is what the student's own check says, and `final` what all the cases say."""

    public: Verdict
    final: Verdict


@cache
def test_files(lab: Lab) -> dict[str, Any]:
    # Otter imports jsonschema, which builds this optional grammar for 1.5 s if it is installed.
    sys.modules.setdefault("rfc3987_syntax", None)  # type: ignore[arg-type]
    from otter.test_files import ExceptionTestFile

    names = [question.name for question in lab.questions if not question.written]
    return {name: ExceptionTestFile.from_file(str(lab.tests / f"{name}.py")) for name in names}


def judge(test_file: Any, env: Remote) -> Judgement:
    """Marks are all or nothing, so the first case to fail is the last to run."""
    public = final = Verdict(test_file.name, "right")
    for case in sorted(test_file.test_cases, key=lambda case: case.hidden):
        verdict = _run_case(test_file, case, env)
        if not verdict.passed or final.outcome == "right" or final.form_only:
            final = verdict
        if not case.hidden:
            public = final
        if not verdict.passed:
            break
    return Judgement(public, final)


def _run_case(test_file: Any, case: Any, env: Remote) -> Verdict:
    alone = copy(test_file)
    alone.test_cases = [case]
    env.verdicts.clear()
    alone.run(env)
    [result] = alone.test_case_results
    if env.verdicts and env.verdicts[-1].passed == result.passed:
        return env.verdicts[-1]
    if result.passed:
        return Verdict(test_file.name, "right")
    error = result.message.split("\n", 3)[-1]  # After Otter's heading and the failing line.
    if "regression_labs.checks" in test_file.source and not error.startswith("AssertionError"):
        raise GraderFault(f"the test of {test_file.name} failed with {error}")
    problem = "A hidden test failed." if case.hidden else error
    return Verdict(test_file.name, "wrong", problem=problem, lacks=env.first_absent())
