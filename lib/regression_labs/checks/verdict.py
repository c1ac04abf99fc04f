"""What a check concludes, and how that reaches Otter and the student."""

from dataclasses import dataclass
from html import escape

from ..records import Outcome as Outcome

CHANGES_ITS_INPUT, NOT_A_NUMBER = "changes its input", "not a number"
"""The names of the mistakes that other code acts on."""


@dataclass(frozen=True)
class Verdict:
    """`problem` says what happened and `advice` what to try; `backticks` in them enclose code.

    `mistake` is the catalogue's name for it, or the rung that failed. `lacks` is a name that the
    answer needs and the notebook has not set. `form_only` says that the value was not judged.
    `error` is Python's own text, if the answer raised one. `look_at` tells a marker why a person
    should decide, and `builds_on` names the earlier answers that the check follows through from.
    """

    question: str
    outcome: Outcome
    mistake: str = ""
    problem: str = ""
    advice: str = ""
    lacks: str = ""
    form_only: bool = False
    error: str = ""
    look_at: str = ""
    builds_on: tuple[str, ...] = ()

    @property
    def passed(self) -> bool:
        return self.outcome.passed

    @property
    def message(self) -> str:
        return f"{self.problem} {self.advice}".strip()


class Hint(AssertionError):
    """Fails an Otter test case. Otter puts the text into HTML as it is, so it is escaped here."""

    def __init__(self, verdict: Verdict) -> None:
        super().__init__(escape(verdict.message, quote=False))
        self.verdict = verdict


latest: dict[str, Verdict] = {}
"""For `regression_labs.notebook`, which clears it before a check: the first case that failed, or
else the last."""
shown_by_notebook = False


def announce(verdict: Verdict) -> None:
    if verdict.question not in latest or latest[verdict.question].passed:
        latest[verdict.question] = verdict
    # Otter has nowhere to put what a passing case has to say.
    if verdict.passed and verdict.message and not shown_by_notebook:
        print(verdict.message)
