"""Runs a hand-in's cells, and mends what its student never meant to break."""

from ...reading import Layout, Part, givens, read_code
from ...records import Note
from .. import notes
from ..state import NotebookState, Ran

_EARLIER_OUTPUT = {"_", "__", "Out"}


class Cells:
    def __init__(self, layout: Layout, state: NotebookState) -> None:
        self._layout, self._state, self._given = layout, state, layout.given
        self._tried: set[str] = set()
        self._early: list[Part] = []
        self.ran: dict[Part, Ran] = {}
        """The last run of each of the student's own cells."""
        self.notes: list[Note] = []
        self.shows_too = any(part.code.reads & _EARLIER_OUTPUT for part in layout.parts)
        """Run the lab's cells in full, as is needed once showing may affect what comes after."""

    def set_up(self) -> None:
        """The lab's own set-up comes first. A process starts with today's, not an older one."""
        if self._given.set_up != givens(self._state.runner.lab).set_up:
            self._state.run(self._given.set_up)

    def run(self, part: Part) -> None:
        source = part.cell.source.strip()
        is_given = part.is_code and source in self._given.needed
        if not part.is_code:
            source = self._answer_in_text(part)
        elif source == self._given.set_up and not self.ran:
            return
        elif is_given and not (self.shows_too and "grader" not in part.code.reads):
            source = self._given.needed[source]
        elif not is_given:
            source = part.cell.source
        if not source.strip() or self.is_only_for_a_marker(part):
            return
        ran = self._state.run(source)
        while self.restore(ran.lacks):
            ran = self._state.run(source)
        if ran.lacks and not part.scratch:
            self._early.append(part)
        if not is_given or ran.stopped:
            self.ran[part] = ran

    def is_only_for_a_marker(self, part: Part) -> bool:
        """Whether it is code that a person marks by its saved output, and that no other cell needs.

        Such a cell draws a figure or runs a long simulation, so leaving it out saves much time.
        """
        layout = self._layout
        if not (part.is_code and part.question and layout.is_own_cell(part, part.question)):
            return False
        if part.question in layout.autograded or self.shows_too:
            return False
        used = {name for other in layout.parts if other is not part for name in other.code.reads}
        return (part.code.sets | part.code.changes).isdisjoint({*used, *layout.autograded})

    def _answer_in_text(self, part: Part) -> str:
        """An answer that is only in a text cell is run as code, and a person is told."""
        answers = self._layout.answers
        names = [n for n, i in answers.items() if i is not None and self._layout.parts[i] is part]
        if not (names and names[0] in part.code.sets):
            return ""
        self.notes.append(notes.run_as_code(part, names[0]))
        return "\n".join(each.text for each in part.code.statements if each.node and each.sets)

    def restore(self, name: str) -> bool:
        """A name that is missing is set by the lab's own cell for it, deleted or broken here."""
        if name not in self._given.setters or name in self._tried:
            return False
        self._tried.add(name)
        whole = self._given.setters[name]
        needed = self._given.needed[whole]
        code = needed if name in read_code(needed).sets else whole
        while self.restore(self._state.run(code).lacks):
            pass
        if self._state.run(name).failure:
            return False
        text = f"`{name}` was missing, so the lab's own cell for it was run."
        self.notes.append(notes.plain("lab's cell restored", text))
        return True

    def run_early_cells_again(self) -> None:
        """The cells that came before a name that they need get another turn, at the end."""
        while self._early:
            waiting, self._early = self._early, []
            for part in waiting:
                self.run(part)
                if part in self.ran and not self.ran[part].failure:
                    text = f"{notes.cell_name(part)} came too early, and was run again at the end."
                    self.notes.append(notes.plain("cell run again", text, part))
            if len(self._early) == len(waiting):
                return
