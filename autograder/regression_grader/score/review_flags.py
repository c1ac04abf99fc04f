"""Reasons for a person to look at an answer's marks.

Each note starts with the question's name, which is how the gradebook knows that an override has
dealt with it. Students read these notes too.
"""

import re
from collections.abc import Iterable
from functools import cache

from regression_labs.records import Note

from ..course import Lab
from .given import given_cells
from .layout import Layout, setter

_NO_MARKS = "The grader gave it no marks."


def unnamed(name: str) -> Note:
    text = f"`{name}` has work in its cell, but no finished answer under that name."
    return Note(f"{text} {_NO_MARKS}", attention=True)


def right_later(name: str, cell: str) -> Note:
    text = f"`{name}` is not right at its check, but is after {cell} sets it again."
    return Note(f"{text} {_NO_MARKS}", attention=True)


def passed_when_saved(name: str) -> Note:
    text = f"`{name}` passed its check in the saved output, but fails when the"
    return Note(f"{text} notebook runs from the top. {_NO_MARKS}", attention=True)


def faults_cancel(name: str) -> Note:
    text = f"`{name}` gives the right result only on top of an earlier answer that is wrong."
    return Note(f"{text} The grader gave it its marks.", attention=True)


def built_on_a_loss(name: str, lost: Iterable[str]) -> list[Note]:
    """For earlier answers that the question's check does not follow through from."""
    return [
        Note(
            f"`{name}` uses `{earlier}`, which lost its marks. Its formula may be right. "
            f"{_NO_MARKS}",
            attention=True,
        )
        for earlier in sorted(lost)[:1]
    ]


def changed_givens(layout: Layout, name: str, sources: Iterable[str]) -> list[Note]:
    """Earlier cells that changed a table or number which the lab set, and the answer uses."""
    given = sorted(given_cells(layout.lab).setters.keys() & set(sources))
    return [
        Note(
            f"`{name}` uses the lab's `{source}`, which {layout.name_of(position)} changed. "
            f"Its formula may be right. {_NO_MARKS}",
            attention=True,
        )
        for position, cell in enumerate(layout.cells[: layout.answers[name] or 0])
        for source in given
        if cell.kind == "code" and source in cell.source
        if _changes(layout.lab, cell.source, source)
    ][:1]


def _changes(lab: Lab, code: str, name: str) -> bool:
    in_place = re.compile(rf"\s*{name}(\.(relabel|append|append_column|remove)\(| *[-+*/]=)")
    added = (line for line in code.splitlines() if line.strip() not in _lines(lab))
    return any(setter(name).match(line) or in_place.match(line) for line in added)


@cache
def _lines(lab: Lab) -> frozenset[str]:
    return frozenset(line.strip() for cell in lab.cells for line in cell.source.splitlines())
