"""Scores one notebook."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace

from regression_labs.checks import ladder
from regression_labs.checks.question import FAULTS_CANCEL
from regression_labs.checks.verdict import Verdict
from regression_labs.records import Cell, Note, Outcome, Question, Result

from ..course import Lab
from ..limits import Limits
from ..run.session import Ran, Session
from . import notes, review_flags
from .layout import Layout, sets
from .otter_tests import Judgement, judge, test_files
from .remote import Remote, as_error
from .runner import Runner
from .written import text_of

_LONGEST_ANSWER, _LONGEST_MESSAGE = 50_000, 2000


@dataclass(frozen=True)
class Scored:
    """`public` is what each autograded question's own check says, with nothing hidden in it."""

    results: tuple[Result, ...]
    notes: tuple[Note, ...]
    public: dict[str, Verdict]


def score(
    lab: Lab,
    cells: Sequence[Cell],
    session: Session,
    limits: Limits,
    seen_to_pass: Collection[str] = (),
) -> Scored:
    """`seen_to_pass` are the questions whose checks passed in the notebook's saved output."""
    return _Scoring(Layout(lab, cells), session, limits).score(seen_to_pass)


class _Scoring:
    def __init__(self, layout: Layout, session: Session, limits: Limits) -> None:
        self.layout, self.session, self.limits = layout, session, limits
        self.runner = Runner(layout, session, limits)
        self.judged: dict[str, Judgement] = {}
        self.notes: list[Note] = []
        self.spoilt_inputs: dict[str, list[Note]] = {}

    def score(self, seen_to_pass: Collection[str]) -> Scored:
        due: dict[int, list[str]] = {}
        for name in self.layout.answers:
            due.setdefault(self.layout.judging_point(name), []).append(name)
        for position in range(len(self.layout.cells) + 1):
            for name in due.get(position, ()):
                self.judged[name] = self._judge(name)
            if position < len(self.layout.cells):
                self.runner.run(position)
        self._judge_again_at_the_end()
        for name, judged in self.judged.items():
            if not judged.final.passed:
                self.notes += self._doubts(name, name in seen_to_pass)
            elif judged.final.mistake == FAULTS_CANCEL:
                self.notes.append(review_flags.faults_cancel(name))
        if self.session.out_of_time:
            cap = f"{self.limits.notebook_seconds:g} seconds"
            self.notes.append(Note(f"The notebook used up its {cap}.", attention=True))
        elif self.session.lost_a_cell:
            text = "After a restart, a cell that had finished was stopped, and was left out."
            self.notes.append(Note(text, attention=True))
        return Scored(
            tuple(map(self._result, self.layout.lab.questions)),
            notes.shortened(self.runner.notes() + self.notes),
            {name: self._explained(judged.public) for name, judged in self.judged.items()},
        )

    def _env(self, name: str) -> Remote:
        code = Cell("code", self.layout.code_of(name))
        own = [n for n, j in self.judged.items() if j.final.passed and n != name and sets(code, n)]
        failed = [n for n, j in self.judged.items() if not j.final.passed and n != name]
        return Remote(self.session, self._answer_cell(name).stopped, own, failed)

    def _judge(self, name: str) -> Judgement:
        env = self._env(name)
        judged = judge(test_files(self.layout.lab)[name], env)
        if env.stops:
            self.notes.append(Note(f"The check of `{name}` {env.stops[0].what}.", attention=True))
        if env.function_stopped:
            self.session.disable(name)
        if judged.final.outcome in ("wrong", "error") and not env.stops:
            sources = env.sources(name)
            changed = review_flags.changed_givens(self.layout, name, sources)
            lost = set(sources).intersection(env.failed) - env.stood_in
            self.spoilt_inputs[name] = changed or review_flags.built_on_a_loss(name, lost)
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
                late = "it" if before.final.lacks == name else f"`{before.final.lacks}`"
                self.notes.append(Note(f"`{name}` was judged at the end, as {late} was set late."))

    def _doubts(self, name: str, seen_to_pass: bool) -> list[Note]:
        """The likeliest reason, if any, why a person might give marks that the check did not."""
        layout, judged = self.layout, self.judged[name]
        if judged.final.outcome == "timed out":
            return []
        below = range(layout.judging_point(name), len(layout.cells))
        again = [i for i in below if layout.cells[i].kind == "code" and sets(layout.cells[i], name)]
        if again and judge(test_files(layout.lab)[name], self._env(name)).final.passed:
            return [review_flags.right_later(name, layout.name_of(again[-1]))]
        if spoilt := self.spoilt_inputs.get(name):
            return spoilt
        if seen_to_pass and not judged.public.passed:
            return [review_flags.passed_when_saved(name)]
        if self._explained(judged.final).outcome == "not attempted" and not layout.is_blank(name):
            return [review_flags.unnamed(name)]
        return []

    def _answer_cell(self, name: str) -> Ran:
        position = self.layout.answers[name]
        return Ran() if position is None else self.runner.ran.get(position, Ran())

    def _explained(self, verdict: Verdict) -> Verdict:
        """An answer that is missing because its cell failed was attempted all the same."""
        name = verdict.question
        if verdict.outcome != "not attempted":
            return verdict
        ran = self._answer_cell(name)
        if self.layout.is_blank(name):
            return replace(verdict, problem=f"`{name}` was not attempted.", advice="")
        if not ran.error:
            problem = f"Its cell holds work, but no finished answer is called `{name}`."
            advice = "Use exactly that name, and replace every `...` that the answer needs."
            return replace(verdict, problem=problem, advice=advice)
        error = as_error(ran.stopped) if ran.stopped else ran.error
        return ladder.raised(name, error, (), secret=False)

    def _result(self, question: Question) -> Result:
        name = question.name
        if question.written:
            if text := text_of(self.layout, name)[:_LONGEST_ANSWER]:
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
