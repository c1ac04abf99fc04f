"""The record of every edition of a lab, by which earlier notebooks are judged.

It is the one thing that `build` cannot make again from the master, so it has a file of its own.
"""

import json
import math
import re
from collections.abc import Callable
from contextlib import suppress
from dataclasses import asdict, dataclass, fields
from pathlib import Path
from typing import Any

import msgspec

from regression_labs.asking import Wording
from regression_labs.editions import Asked, digest
from regression_labs.records import Cell
from regression_labs.squeezing import squeeze, unsqueeze

from ..errors import UserError

_SQUEEZED = re.compile(r"(?<=['\"])(eN[\w+/=]{14,})(?=['\"])")


@dataclass
class RecordedQuestion:
    """An `Asked`, with what only `build` needs. `test`, `public` and `solution` name texts."""

    name: str
    now: str
    written: bool
    cells: list[str]
    prompt: str
    test: str
    stamp: str
    public: str
    solution: str
    ranges: str


@dataclass
class RecordedEdition:
    cells: dict[str, str]
    """Each cell's kind and text's key, with a space between, by id and in order."""
    questions: list[RecordedQuestion]


class History(msgspec.Struct):
    """`figures` has the sources that bear out each figure in the prose."""

    editions: list[RecordedEdition] = []
    texts: dict[str, str] = {}
    wordings: dict[str, str] = {}
    figures: dict[str, list[str]] = {}

    @classmethod
    def read(cls, path: Path) -> "History":
        try:
            return msgspec.json.decode(path.read_bytes(), type=cls) if path.exists() else cls()
        except msgspec.DecodeError as error:
            raise UserError(f"{path} is damaged: {error}. Restore it from Git.") from error

    def to_bytes(self) -> bytes:
        return (json.dumps(msgspec.to_builtins(self), indent=1) + "\n").encode()

    @property
    def entries(self) -> list[RecordedQuestion]:
        return [entry for edition in self.editions for entry in edition.questions]

    def code(self) -> list[str]:
        """The keys of the newest edition's code cells and solutions."""
        return [
            key
            for edition in self.editions[-1:]
            for key in (
                *(cell for cell in edition.cells.values() if cell.startswith("code")),
                *(entry.solution for entry in edition.questions),
            )
        ]

    def wording(self, stamp: str) -> Wording:
        return Wording(**unsqueeze(self.wordings[stamp]))

    def numbers(self, name: str, ranges: str) -> list[dict[str, Any]]:
        """The variants that these `own` lines were given before, if they were."""
        same = (e for e in reversed(self.entries) if (e.now, e.ranges) == (name, ranges))
        return next((self.wording(entry.stamp).numbers for entry in same), [])

    def keep(self, text: str) -> str:
        self.texts[digest(text)] = text
        return digest(text)

    def steady(self, test: str) -> str:
        """A test's text, or the recorded one if only another machine's rounding differs."""
        start = test.partition("unpack(")[0]
        known = (text for text in reversed(self.texts.values()) if text.startswith(start))
        return next((text for text in known if alike(text, test)), test)

    def stamp(self, wording: Wording) -> str:
        stamp = stamp_of(wording)
        self.wordings.setdefault(stamp, squeeze(asdict(wording)))
        return stamp

    def add(
        self,
        cells: list[Cell],
        questions: list[RecordedQuestion],
        agrees: Callable[[RecordedQuestion, RecordedQuestion], bool],
    ) -> None:
        """Record today's edition. Earlier ones take today's test wherever they ask the same.

        `agrees(old, new)` says whether each one's solution passes the other's test.
        """
        today = RecordedEdition({c.id: f"{c.kind} {self.keep(c.source)}" for c in cells}, questions)
        self._follow_renames(today)
        for new in questions:
            olds = [
                (edition, old)
                for edition in self.editions
                for old in edition.questions
                if (old.name, old.written) == (new.name, new.written) and old.test != new.test
            ]
            same: set[str] = set()
            for edition, old in olds:
                mended = self._same_words(old, new) and _is_mended(edition, old, today, new)
                open_to_it = old.test not in same and self._same_numbers(old, new)
                if open_to_it and (mended or agrees(old, new)):
                    same.add(old.test)
            for _, old in olds:
                if old.test in same:
                    old.test, old.public, old.solution = new.test, new.public, new.solution
        others = [e for e in self.editions if list(e.cells.items()) != list(today.cells.items())]
        self.editions = [*others, today]
        used = {key for e in self.entries for key in (e.prompt, e.test, e.public, e.solution)}
        used |= {cell.split()[1] for e in self.editions for cell in e.cells.values()}
        self.texts = {key: self.texts[key] for key in sorted(used - {""})}
        self.wordings = {e.stamp: self.wordings[e.stamp] for e in self.entries if e.stamp}

    def _same_numbers(self, old: RecordedQuestion, new: RecordedQuestion) -> bool:
        """A question that had no variants is the first variant of one that has."""
        if not (old.stamp and new.stamp):
            return not old.stamp
        return self.wording(old.stamp).numbers == self.wording(new.stamp).numbers

    def _same_words(self, *entries: RecordedQuestion) -> bool:
        """Whether their prompts are the same, but for the question's name and number."""
        words = (re.sub(rf"\b({e.name}|Question \d+)\b", "", self.texts[e.prompt]) for e in entries)
        return len(set(words)) == 1

    def _follow_renames(self, today: RecordedEdition) -> None:
        """A new name whose prompt is in the cell, or has the words, of a name that has gone."""
        names = {new.name for new in today.questions}
        last = self.editions[-1].questions if self.editions else []
        renamed = {
            old.name: new.name
            for new in today.questions
            if new.name not in {old.name for old in last}
            for old in last
            if old.name not in names
            and (old.cells[:1] == new.cells[:1] or self._same_words(old, new))
        }
        for entry in self.entries:
            entry.now = entry.name if entry.name in names else renamed.get(entry.now, entry.now)

    def for_manifest(self, public: bool) -> str:
        """What `regression_labs.editions` reads. A hand-out's has no hidden test and no draft."""
        today = self.editions[-1]
        current = {entry.name: entry.test for entry in today.questions}
        editions, needed = [], set()
        for edition in self.editions:
            cells = {cell_id: cell.split() for cell_id, cell in edition.cells.items()}
            questions = []
            for entry in edition.questions:
                asked = {field.name: getattr(entry, field.name) for field in fields(Asked)}
                test = entry.public if public else entry.test
                asked["test"] = "" if entry.test == current.get(entry.name) else test
                needed |= {entry.prompt, asked["test"], *(cells[id][1] for id in entry.cells)}
                questions.append(asked)
            needed |= set() if public else {text for _, text in cells.values()}
            editions.append({"cells": cells, "questions": questions})
        needed -= {"", *(cell.split()[1] for cell in today.cells.values())}
        texts = {key: self.texts[key] for key in sorted(needed)}
        wordings = {stamp: unsqueeze(text) for stamp, text in self.wordings.items()}
        return squeeze({"editions": editions, "texts": texts, "wordings": wordings})


def stamp_of(wording: Wording) -> str:
    return digest(json.dumps(asdict(wording)))[:6]


def _is_mended(
    then: RecordedEdition, old: RecordedQuestion, today: RecordedEdition, new: RecordedQuestion
) -> bool:
    """Whether the answer to an unchanged prompt moved by the author's own hand.

    If the solution is the same but the code above it is not, the lab's givens may have changed.
    """

    def code_above(edition: RecordedEdition) -> list[str]:
        above = list(edition.cells.items())[: list(edition.cells).index(f"answer-{old.name}") + 1]
        return [cell for _, cell in above if cell.startswith("code")]

    same_blank = code_above(then)[-1:] == code_above(today)[-1:]
    by_hand = old.solution != new.solution or code_above(then) == code_above(today)
    return same_blank and by_hand


def alike(one: str, other: str) -> bool:
    """Whether two built texts differ only in how they were squeezed, or in rounding error."""
    if one == other:
        return True
    ones, others = _SQUEEZED.split(one), _SQUEEZED.split(other)
    if len(ones) == 1 or ones[::2] != others[::2]:
        return False
    with suppress(ValueError):
        return _close([*map(unsqueeze, ones[1::2])], [*map(unsqueeze, others[1::2])])
    return False


def _close(one: Any, other: Any) -> bool:
    if isinstance(one, float) and isinstance(other, float):
        return math.isclose(one, other, rel_tol=1e-12, abs_tol=1e-13) or repr(one) == repr(other)
    if isinstance(one, dict) and isinstance(other, dict):
        return _close([*one, *one.values()], [*other, *other.values()])
    if isinstance(one, list) and isinstance(other, list):
        return len(one) == len(other) and all(map(_close, one, other))
    return bool(one == other)
