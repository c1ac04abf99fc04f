"""One notebook on its way through its lab, as a student sits an exam: from top to bottom."""

from collections.abc import Callable, Mapping

from ..checks import ladder
from ..checks.plain_values import Routine
from ..checks.verdict import CHANGES_ITS_INPUT, Verdict
from ..reading import Layout
from ..records import Note
from . import notes
from .otter_tests import Tested, has_hidden_cases, run_test
from .remote import Remote
from .rules.between_cells import Cells
from .runner import Stopped
from .state import NotebookState, Ran


class Sitting:
    """`hidden` says whether hidden cases run. `variants` and `prompts` are the student's own."""

    def __init__(
        self,
        layout: Layout,
        state: NotebookState,
        hidden: bool,
        variants: Mapping[str, int],
        prompts: Mapping[str, str],
    ) -> None:
        self.layout, self.state, self._hidden, self._variants = layout, state, hidden, variants
        self.prompts = {q.name: prompts.get(q.name, q.prompt) for q in layout.lab.questions}
        self.cells = Cells(layout, state)
        self.tested: dict[str, Tested] = {}
        self.notes: list[Note] = []

    def run(self, progress: Callable[[int, int], object]) -> None:
        """Run the cells from the top, and judge each question where its check stands."""
        layout = self.layout
        self.cells.set_up()
        for index in range(len(layout.parts) + 1):
            for name in (name for name, due in layout.due.items() if due == index):
                self.tested[name] = self._judge(name)
                progress(len(self.tested), len(layout.due))
            if index < len(layout.parts):
                self.cells.run(layout.parts[index])
        self._judge_again_at_the_end()

    def is_hidden(self, name: str) -> bool:
        """Whether what became of a question may depend on a hidden case."""
        return self._hidden and has_hidden_cases(self.layout.lab, name)

    def ran(self, name: str) -> Ran:
        """What happened in a question's own cell."""
        parts = self.layout.parts_of(name)
        return self.cells.ran.get(parts[0], Ran()) if parts else Ran()

    def supposing(self, name: str, statements: list[str]) -> Verdict | None:
        """The verdict on an answer made of these statements, if it would earn more.

        For a misspelt name they might be `heigth_gap = 3 * b` and `height_gap = heigth_gap`.
        """
        self.state.ask("suppose", name, statements)
        env = self._env(name)
        env.explains = False
        tested = run_test(self.layout.lab, name, env, self._hidden)
        if any(failure.stopped for failure in env.failures):
            raise Stopped
        return tested.verdict if tested.share > self.tested[name].share else None

    def passes_at_the_end(self, name: str) -> bool:
        env = self._env(name)
        env.explains = False
        return run_test(self.layout.lab, name, env, self._hidden).verdict.passed

    def _env(self, name: str) -> Remote:
        set_here = {each for part in self.layout.parts_of(name) for each in part.code.sets}
        others = {n: tested.verdict.passed for n, tested in self.tested.items() if n != name}
        own = [other for other, passed in others.items() if passed and other in set_here]
        failed = [other for other, passed in others.items() if not passed]
        env = Remote(self.state, self.layout.lab, own, failed)
        env.variant = self._variants.get(name)
        return env

    def _judge(self, name: str) -> Tested:
        env = self._env(name)
        if self.layout.is_blank(name) and _is_blank(env.read(name).value):
            return Tested(ladder.not_attempted(name), env)
        tested = run_test(self.layout.lab, name, env, self._hidden)
        if tested.env.function_stopped:
            self.state.disable(name)
        self.cells.shows_too |= tested.verdict.mistake == CHANGES_ITS_INPUT
        return self._judge(name) if self.cells.restore(tested.verdict.lacks) else tested

    def _judge_again_at_the_end(self) -> None:
        """Only for a question that needed a name which did not exist yet at its check."""
        layout = self.layout
        written = {n for p in layout.parts for each in layout.own_statements(p) for n in each.sets}
        waiting = [name for name, tested in self.tested.items() if tested.verdict.lacks in written]
        if waiting:
            self.cells.run_early_cells_again()
        for name in waiting:
            before, after = self.tested[name], self._judge(name)
            if after.verdict != before.verdict and after.share >= before.share:
                self.tested[name] = after
                late = "it" if before.verdict.lacks == name else f"`{before.verdict.lacks}`"
                text = f"`{name}` was judged at the end, as {late} was set late."
                self.notes.append(notes.plain("judged late", text, hidden=self.is_hidden(name)))


def _is_blank(value: object) -> bool:
    return value is Ellipsis or (isinstance(value, Routine) and value.blank)
