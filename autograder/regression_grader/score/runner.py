"""Runs a hand-in's cells, and mends what its student never meant to break."""

import re
from dataclasses import replace

from regression_labs.checks.ladder import unset_name
from regression_labs.records import Note

from ..limits import Limits
from ..run.session import Ran, Session
from . import notes
from .given import given_cells, only_reports
from .layout import Layout

_FENCE = re.compile(r"^```\w*$", re.MULTILINE)


class Runner:
    def __init__(self, layout: Layout, session: Session, limits: Limits) -> None:
        self._layout, self._session, self._limits = layout, session, limits
        self._given = given_cells(layout.lab)
        self._tried: set[str] = set()
        self.ran: dict[int, Ran] = {}
        """The last run of each of the student's own cells, by position."""
        self._early: list[int] = []
        self._notes: list[Note] = []
        self.shows_too = False
        """Run given cells in full, as is needed once a function is known to change its input."""

    def run(self, position: int) -> None:
        cell = self._layout.cells[position]
        source = cell.source.strip()
        if cell.kind != "code":
            if position not in self._layout.answers.values() or source == "":
                return
            name = self._layout.name_of(position)
            self._notes.append(Note(f"{name} is a text cell. It was run as code.", attention=True))
            cell = replace(cell, source=_FENCE.sub("", cell.source))
        given = source in self._given.needed
        if given and (only_reports(source) or (source == self._given.set_up and not self.ran)):
            return  # Every fork starts with the lab's set-up already run.
        code = self._given.needed[source] if given and not self.shows_too else cell.source
        if not code.strip():
            return
        ran = self._session.run(code)
        while self.restore(unset_name(ran.error)):
            ran = self._session.run(code)
        if unset_name(ran.error):
            self._early.append(position)
        if not given or ran.stopped:
            self.ran[position] = ran

    def restore(self, name: str) -> bool:
        """Set a missing name by running the lab's own cell for it, which was deleted or broken."""
        if name not in self._given.setters or name in self._tried:
            return False
        self._tried.add(name)
        code = self._given.needed[self._given.setters[name]]
        while self.restore(unset_name(self._session.run(code).error)):
            pass
        if self._session.run(name).error:
            return False
        self._notes.append(Note(f"`{name}` was missing, so the lab's own cell for it was run."))
        return True

    def run_early_cells_again(self) -> None:
        """Give the cells that came before a name that they need another turn."""
        while self._early:
            waiting, self._early = self._early, []
            for position in waiting:
                self.run(position)
                if position in self.ran and not self.ran[position].error:
                    name = self._layout.name_of(position)
                    self._notes.append(
                        Note(f"{name} came too early, and was run again at the end.")
                    )
            if len(self._early) == len(waiting):
                return

    def notes(self) -> list[Note]:
        found = [
            note
            for position, ran in self.ran.items()
            for note in notes.about(self._layout.name_of(position), ran, self._limits)
        ]
        return found + self._notes
