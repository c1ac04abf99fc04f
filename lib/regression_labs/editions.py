"""Finds which edition of each question a notebook was handed, from the notebook's own cells.

A correction can reach a notebook cell by cell, so each question is settled by itself.
"""

import hashlib
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache, lru_cache
from typing import Any

from .lab import ME, Lab, answer_id, check_id
from .reading import read_code
from .records import Cell, Question


@lru_cache(maxsize=256)  # Most of a notebook's cells are the lab's, and come up again.
def digest(text: str) -> str:
    """Names a text, however an editor has spaced it."""
    return hashlib.sha256(_tidy(text).encode(errors="replace")).hexdigest()[:10]


def _tidy(text: str) -> str:
    return " ".join(text.split())


@dataclass(frozen=True)
class Asked:
    """A question as one edition put it.

    - `name` is what it was called there, and `now` what it is called today.
    - `cells` are the ids of the cells that hold its prompt.
    - `prompt` and `test` are keys of the history's texts. `test` is empty if today's applies.
    - `stamp` names its wording, if it has variants.
    - `was` names the tests that a mend replaced with another answer. A hand-out has none.
    """

    name: str
    now: str
    written: bool
    cells: tuple[str, ...]
    prompt: str
    test: str
    stamp: str
    was: tuple[str, ...] = ()


@dataclass(frozen=True, eq=False)
class Edition:
    """`cells` has the kind and digest of each cell, by id and in order."""

    cells: dict[str, list[str]]
    questions: tuple[Asked, ...]


@cache
def editions(lab: Lab) -> list[Edition]:
    """Oldest first. The last is today's."""
    return [
        Edition(
            edition["cells"],
            tuple(
                Asked(**q | {"cells": tuple(q["cells"]), "was": tuple(q.get("was", ()))})
                for q in edition["questions"]
            ),
        )
        for edition in lab.history["editions"]
    ]


def edition_of(lab: Lab, cells: Sequence[Cell]) -> tuple[Lab, tuple[Asked, ...]]:
    """The lab as this notebook got it, and each question that it was asked."""
    if len(editions(lab)) < 2:
        return lab, editions(lab)[0].questions if editions(lab) else ()
    notebook = _Notebook(lab, cells)
    likeness = {edition: notebook.likeness(edition) for edition in editions(lab)}
    ranked = sorted(likeness, key=likeness.__getitem__)  # Stable, so the newer wins a tie.
    likeliest = [edition for edition in ranked if likeness[edition] == likeness[ranked[-1]]]
    surely_asked = set.intersection(*({q.now for q in each.questions} for each in likeliest))
    chosen: dict[str, tuple[Any, Edition, Asked]] = {}
    for edition in ranked:
        for asked in edition.questions:
            evidence = notebook.evidence(edition, asked)
            best = chosen[asked.now][0] if asked.now in chosen else ()
            if (any(evidence) or asked.now in surely_asked) and evidence >= best:
                chosen[asked.now] = evidence, edition, asked
    blank = notebook.blank(ranked, [(edition, asked) for _, edition, asked in chosen.values()])
    place = {cell.id: position for position, cell in enumerate(blank)}
    questions = sorted((c[2] for c in chosen.values()), key=lambda q: place[answer_id(q.name)])
    return _lab(lab, blank, tuple(questions)), tuple(questions)


class _Notebook:
    def __init__(self, lab: Lab, cells: Sequence[Cell]) -> None:
        self.today = {cell.id: cell.source for cell in lab.cells}
        self.held = {digest(cell.source): cell.source for cell in cells}
        self.by_id = {cell.id: cell for cell in cells}
        self.whole = _tidy("\n".join(cell.source for cell in cells))
        self.texts = texts(lab)
        self.sets = {n for c in cells if c.kind == "code" for n in read_code(c.source).sets}

    def likeness(self, edition: Edition) -> tuple[int, bool]:
        held = sum(text in self.held for _, text in edition.cells.values())
        return held, (ME in edition.cells) == (ME in self.sets)

    def evidence(self, edition: Edition, asked: Asked) -> tuple[bool, ...]:
        """What speaks for this edition of a question, the weightiest first."""
        answer = self.by_id.get(answer_id(asked.name))
        blank = edition.cells[answer_id(asked.name)][1]
        prompts = [edition.cells[cell_id][1] for cell_id in asked.cells]
        return (
            answer is not None and self._is_filled_in(answer, blank),
            all(prompt in self.held for prompt in prompts),
            all(_tidy(self.texts.get(prompt, "\0")) in self.whole for prompt in prompts),
            bool(asked.stamp) and f'"{asked.stamp}"' in self.whole,
            answer is not None or asked.name in self.sets,
        )

    def _is_filled_in(self, cell: Cell, blank: str) -> bool:
        return digest(cell.source) not in (blank, digest(self.today.get(cell.id, "")))

    def blank(self, ranked: list[Edition], asked: list[tuple[Edition, Asked]]) -> tuple[Cell, ...]:
        """The likeliest edition's cells, but for those that the notebook has from another."""
        versions, order = dict(ranked[-1].cells), list(ranked[-1].cells)

        def take(edition: Edition, cell_id: str) -> None:
            if cell_id not in versions:
                ids = list(edition.cells)
                above = [other for other in ids[: ids.index(cell_id)] if other in versions]
                order.insert(order.index(above[-1]) + 1 if above else 0, cell_id)
            versions[cell_id] = edition.cells[cell_id]

        for edition in ranked:
            for cell_id, (_, text) in edition.cells.items():
                cell = self.by_id.get(cell_id)
                if text in self.held and (cell is None or cell.source == self.held[text]):
                    known = {other for _, other in versions.values()}
                    if cell is not None or text not in known:
                        take(edition, cell_id)
        for edition, question in asked:
            for cell_id in *question.cells, answer_id(question.name), check_id(question.name):
                if cell_id in edition.cells:
                    take(edition, cell_id)
        return tuple(self._cell(cell_id, *versions[cell_id]) for cell_id in order)

    def _cell(self, cell_id: str, kind: str, text: str) -> Cell:
        """A hand-out keeps no text of old cells but prompts, since a draft may hold an answer."""
        source = self.texts.get(text) or self.held.get(text) or self.today.get(cell_id, "")
        return Cell(kind, source, cell_id)


@cache
def texts(lab: Lab) -> dict[str, str]:
    """Every text that the lab's history knows, today's cells included, by its key."""
    return {**lab.history["texts"], **{digest(cell.source): cell.source for cell in lab.cells}}


@lru_cache(maxsize=64)
def _lab(lab: Lab, cells: tuple[Cell, ...], asked: tuple[Asked, ...]) -> Lab:
    if cells == lab.cells and asked == editions(lab)[-1].questions:
        return lab
    today = {question.name: question for question in lab.questions}
    questions = tuple(
        replace(
            today.get(q.now, Question(q.name, 0, "")),
            name=q.name,
            prompt=texts(lab)[q.prompt],
            written=q.written,
        )
        for q in asked
    )
    tests = {q.name: texts(lab)[q.test] for q in asked if q.test}
    return replace(lab, questions=questions, cells=cells, earlier_tests=tests)


def renamed(lab: Lab) -> dict[str, str]:
    """Today's name for each question that had another, by that earlier name."""
    return {q.name: q.now for each in editions(lab) for q in each.questions if q.name != q.now}
