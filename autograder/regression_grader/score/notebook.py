"""Scores one notebook."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from regression_labs.checks import ladder
from regression_labs.checks.verdict import Verdict

from ..course import Lab
from ..limits import Limits
from ..records import Cell, Note, Outcome, Question, Result
from ..run.session import Ran, Session
from . import notes
from .layout import Layout
from .otter_tests import Judgement, judge, test_files
from .remote import Remote, as_error
from .runner import Runner

_LONGEST_ANSWER, _LONGEST_MESSAGE = 50_000, 2000


@dataclass(frozen=True)
class Scored:
    """`public` is what each autograded question's own check says, with nothing hidden in it."""

    results: tuple[Result, ...]
    notes: tuple[Note, ...]
    public: dict[str, Verdict]


def score(lab: Lab, cells: Sequence[Cell], session: Session, limits: Limits) -> Scored:
    return _Scoring(Layout(lab, cells), session, limits).score()


class _Scoring:
    def __init__(self, layout: Layout, session: Session, limits: Limits) -> None:
        self.layout, self.session, self.limits = layout, session, limits
        self.runner = Runner(layout, session, limits)
        self.judged: dict[str, Judgement] = {}
        self.notes: list[Note] = []

    def score(self) -> Scored:
        due: dict[int, list[str]] = {}
        for name in self.layout.answers:
            due.setdefault(self.layout.judging_point(name), []).append(name)
        for position in range(len(self.layout.cells) + 1):
            for name in due.get(position, ()):
                self.judged[name] = self._judge(name)
            if position < len(self.layout.cells):
                self.runner.run(position)
        self._judge_again_at_the_end()
        if self.session.out_of_time:
            cap = f"{self.limits.notebook_seconds:g} seconds"
            self.notes.append(Note(f"The notebook used up its {cap}.", attention=True))
        return Scored(
            tuple(map(self._result, self.layout.lab.questions)),
            notes.shortened(self.runner.notes() + self.notes),
            {name: self._explained(judged.public) for name, judged in self.judged.items()},
        )

    def _judge(self, name: str) -> Judgement:
        env = Remote(self.session, name, self._answer_cell(name).stopped)
        judged = judge(test_files(self.layout.lab)[name], env)
        if env.stops:
            self.notes.append(Note(f"The check of `{name}` {env.stops[0].what}.", attention=True))
        if env.function_stopped:
            self.session.disable(name)
        self.runner.shows_too |= judged.final.mistake == "changes its input"
        return self._judge(name) if self.runner.restore(judged.final.lacks) else judged

    def _judge_again_at_the_end(self) -> None:
        """Only for a question that needed a name which did not exist yet at its check."""
        waiting = [name for name, judged in self.judged.items() if judged.final.lacks]
        if waiting:
            self.runner.run_early_cells_again()
        for name in waiting:
            before, after = self.judged[name], self._judge(name)
            if after.final != before.final and after.final.passed >= before.final.passed:
                self.judged[name] = after
                text = f"`{name}` was judged at the end, as `{before.final.lacks}` was set late."
                self.notes.append(Note(text))

    def _answer_cell(self, name: str) -> Ran:
        position = self.layout.answers[name]
        return Ran() if position is None else self.runner.ran.get(position, Ran())

    def _explained(self, verdict: Verdict) -> Verdict:
        """An answer that is missing because its cell failed was attempted all the same."""
        name = verdict.question
        if verdict.outcome != "not attempted":
            return verdict
        ran = self._answer_cell(name)
        if not ran.error or self.layout.code_of(name) == self.layout.blank(name):
            return replace(verdict, problem=f"`{name}` was not attempted.", advice="")
        error = as_error(ran.stopped) if ran.stopped else ran.error
        return ladder.raised(name, error, (), secret=False)

    def _result(self, question: Question) -> Result:
        name = question.name
        if question.written:
            if text := self.layout.text_of(name)[:_LONGEST_ANSWER]:
                return Result(name, Outcome.TO_MARK, None, text)
            return Result(name, Outcome.NOT_ATTEMPTED, 0, mistake="not attempted")
        verdict = self._explained(self.judged[name].final)
        if verdict.outcome == "right":
            verdict = Verdict(name, "right")  # What a check adds to its praise is no problem.
        return Result(
            name,
            Outcome(verdict.outcome),
            question.points if verdict.passed else 0,
            self.layout.code_of(name)[:_LONGEST_ANSWER],
            verdict.mistake,
            verdict.problem[:_LONGEST_MESSAGE],
            verdict.advice[:_LONGEST_MESSAGE],
        )
