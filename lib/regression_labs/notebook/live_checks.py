"""`grader.check` as a student meets it: about the cell as it last ran, and with no traceback."""

from contextlib import chdir
from html import escape
from typing import Any

import otter

from ..checks import verdict
from ..checks.probe import Namespace
from ..checks.verdict import Verdict
from ..internals import OTTER_RESULT, WithoutLog
from ..records import Outcome
from . import trouble
from .boxes import Message, listed
from .lab_names import holding
from .runs import Run
from .session import Session

_OTTERS_OWN = otter.Notebook


def check_through(session: Session) -> None:
    """Make the set-up cell's `otter.Notebook()` one that knows the session."""

    class Notebook(WithoutLog, _OTTERS_OWN):  # type: ignore[misc,valid-type]
        def __init__(self, *_arguments: Any, **_options: Any) -> None:
            # Otter would read any notebook in the working folder, and fail once that is renamed.
            with chdir(session.tests if session.tests.is_dir() else session.folder):
                super().__init__(tests_dir=str(session.tests))

        def check(self, question: str, global_env: Any = None) -> Any:
            if global_env is not None and global_env is not session.env:
                return super().check(question, global_env)
            return _Check(session, question, super().check).result()

    otter.Notebook = Notebook
    verdict.shown_by_notebook = True
    session.shell.display_formatter.mimebundle_formatter.for_type_by_name(*OTTER_RESULT, _bundle)


class _Check:
    """One call of `grader.check`. `otters` runs Otter's test on the names that it is given."""

    def __init__(self, session: Session, name: str, otters: Any) -> None:
        self.session, self.name, self.otters = session, name, otters
        self.run = session.runs.that_answers(name)

    def result(self) -> Any:
        """Otter's result, with the `message` to show for it."""
        if not self.session.has_tests(self.name):
            return self._no_test()
        problem = trouble.of_answer(self.session, self.name)
        with chdir(self.session.folder), self.session.names.functions_back(but=self.name):
            result = self._without_a_value(problem) if problem else self._with_a_value()
        self.session.passed.discard(self.name)
        if result.passed_all:
            self.session.passed.add(self.name)
        return result

    def _test(self, env: dict[str, Any]) -> Any:
        verdict.latest.pop(self.name, None)
        result = self.otters(self.name, env)
        found = verdict.latest.get(self.name)
        # Some other assertion in the test may have decided it.
        result.verdict = found if found and found.passed == result.passed_all else None
        result.message = _message(result)
        return result

    def _without_a_value(self, problem: Message) -> Any:
        """A cell that only stopped may be right but for an earlier answer, so it is tried again."""
        run = self.run
        stopped = problem.status == Outcome.ERROR
        if stopped and run and run.failure and run.line and not run.interrupted:
            with holding(self.session.env, {}, without=self.name):
                result = self._test(self.session.env)
            if result.verdict and result.verdict.outcome == Outcome.FOLLOW_THROUGH:
                if run.failure.message not in result.verdict.problem:
                    result.message.paragraphs.insert(0, trouble.quoted(run))
                return result
            if result.verdict and result.verdict.error == str(run.failure):  # It may know more.
                problem.paragraphs = result.message.paragraphs
        result = self._test({})
        result.message = problem
        return result

    def _with_a_value(self) -> Any:
        run, result = self.run, self._test(self.session.env)
        if run is None:
            return result
        if not (result.verdict and result.verdict.outcome == Outcome.RIGHT):
            result = self._look_further(run, result)
        if run.failure:
            result.message.paragraphs.append(f"Mend the rest of its cell. {trouble.quoted(run)}")
            result.message.tone = "careful" if result.passed_all else result.message.tone
        return result

    def _look_further(self, run: Run, result: Any) -> Any:
        """Look for the cause outside the answer, before its own hint is trusted."""
        session, name = self.session, self.name
        if theirs := [each for each in run.replaced if each not in run.code.sets]:
            return self._with_the_labs(theirs, result)
        if problem := trouble.from_elsewhere(session, run):
            result = self._test({})
            result.message = problem
        elif result.message.status == Outcome.NOT_ATTEMPTED and session.has_work(run):
            result.message = trouble.unfinished(session, name, run)
        return result

    def _with_the_labs(self, replaced: list[str], own: Any) -> Any:
        """Try the answer with the lab's own values, for names that the student has replaced."""
        env, names = self.session.env, self.session.names
        values = names.values(replaced)
        if not callable(env.get(self.name)):
            again = Namespace(env).rework(self.name, values)
            values |= {} if again.error or again.absent else {self.name: again.value}
        with holding(env, values):
            result = self._test(env)
        result = result if result.passed_all else own
        result.message.tone = "careful" if result.passed_all else result.message.tone
        result.message.paragraphs += [
            f"This answer ran with your own {listed(replaced)} in place of the lab's."
            + (" It is right with the lab's." if result is not own else ""),
            *map(names.way_out, replaced),
        ]
        return result

    def _no_test(self) -> Message:
        if self.session.tests.is_dir() and self.name not in self.session.questions:
            return Message("waiting", f"This lab has no check called `{self.name}`.")
        return Message("waiting", f"`{self.name}` cannot be checked here.", trouble.NO_TESTS)


def _message(result: Any) -> Message:
    name = result.name
    found: Verdict | None = result.verdict
    if found is None and result.passed_all:
        return Message("right", f"`{name}` passed.", status=_PASSED)
    if found is None:
        summary = f"<pre>{escape(result.summary())}</pre>"
        return Message("wrong", f"`{name}` is not right yet.", html=summary, status=Outcome.WRONG)
    said = found.problem, found.advice
    if found.outcome == Outcome.NOT_ATTEMPTED:
        return Message("waiting", *said, status=found.outcome)
    if not found.passed:
        return Message("wrong", f"`{name}` is not right yet.", *said, status=found.outcome)
    if found.form_only:
        return Message("waiting", f"`{name}` is answered.", *said, status="answered")
    if found.outcome == Outcome.FOLLOW_THROUGH:
        heading = f"`{name}` passed, but an earlier answer needs work."
        return Message("careful", heading, *said, status=_PASSED)
    return Message("right", f"`{name}` passed.", *said, status=_PASSED)


_PASSED = "All test cases passed!"
"""Otter's own words, which the grader looks for in a saved notebook."""


def _bundle(result: Any) -> dict[str, str]:
    message: Message = getattr(result, "message", None) or Message("waiting", result.summary())
    status = message.status if message.status == _PASSED else f"{message.status or 'waiting'}."
    said = message.paragraphs if result.passed_all else [message.heading, *message.paragraphs]
    text = " ".join([f"{result.name} results: {status}", *said])
    if message.html:
        text += f"\n{result.summary()}"
    return message._repr_mimebundle_() | {"text/plain": text}
