"""The cells that have run in this kernel, and what became of each."""

from collections.abc import Set
from dataclasses import dataclass, field, replace
from difflib import get_close_matches

from ..checks.failure import Failure
from ..lab import answer_id
from ..reading import Code, read_code


@dataclass(eq=False)
class Run:
    """One run of a cell. `cell_id` is empty where the editor sends none.

    If it failed, `line` is the line of the cell that it had reached, or 0 if none of it ran.
    `replaced` are the lab's names that it used while they held something of the student's.
    """

    source: str
    cell_id: str
    time: float
    replaced: list[str] = field(default_factory=list)
    failure: Failure | None = None
    line: int = 0

    @property
    def code(self) -> Code:
        return read_code(self.source.lstrip("\n"))  # IPython numbers the lines in this way too.

    @property
    def interrupted(self) -> bool:
        return bool(self.failure and self.failure.kind == KeyboardInterrupt.__name__)

    def fail(self, error: BaseException, started: bool) -> None:
        """Keep the facts, and not the traceback, which holds on to all that the cell had made."""
        self.failure = Failure.of(error)
        if started and error.__traceback__ and (in_cell := error.__traceback__.tb_next):
            self.line = in_cell.tb_lineno
            lines = self.source.lstrip("\n").splitlines()
            self.failure = replace(self.failure, code="".join(lines[self.line - 1 : self.line]))

    def has_set(self, name: str) -> bool:
        """Whether it got through every statement that sets `name`."""
        ends = [s.node and s.node.end_lineno for s in self.code.statements if name in s.sets]
        return bool(ends) and (not self.failure or all(end and end < self.line for end in ends))

    def has_work_on(self, name: str) -> bool:
        return any(name in each.sets and not each.is_blank for each in self.code.statements)


class Runs(list[Run]):
    """Oldest first."""

    known: Set[str] = frozenset()
    """The lab's names, none of which is a misspelling of another."""

    def that_set(self, name: str) -> Run | None:
        """The run that gave `name` the value that it has."""
        return next((run for run in reversed(self) if run.has_set(name)), None)

    def that_answers(self, name: str) -> Run | None:
        """The run that a check speaks of: the one that set the answer, or a later try that did not.

        An answer that stands in one cell is not undone by a failed try in another. Where there is
        no answer, a cell that sets a misspelling of its name is a try too.
        """
        done = self.that_set(name)
        for run in reversed(self):
            if run is done:
                break
            own_cell, tries = run.cell_id == answer_id(name), run.has_work_on(name)
            if done and run.cell_id and run.cell_id == done.cell_id:
                return run
            if done and done.has_work_on(name):
                if tries and (own_cell or not run.cell_id) and self._is_latest(run):
                    return run
            elif (
                own_cell or tries or get_close_matches(name, run.code.sets - self.known, cutoff=0.9)
            ):
                return run
        return done

    def _is_latest(self, run: Run) -> bool:
        later = self[self.index(run) + 1 :]
        return not (run.cell_id and any(other.cell_id == run.cell_id for other in later))
