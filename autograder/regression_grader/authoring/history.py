"""The record of every edition of a lab, by which earlier notebooks are judged.

It is the one thing that `build` cannot make again from the master, so it has a file of its own.
"""

import json
import math
import re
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


class RecordedQuestion(msgspec.Struct, omit_defaults=True):
    """An `Asked`, with what only `build` needs. `public` and `solution` name texts too."""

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
    was: tuple[str, ...] = ()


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

    def every_code(self) -> set[str]:
        """The code cells and solutions of all editions."""
        cells = (cell.split() for edition in self.editions for cell in edition.cells.values())
        keys = {key for kind, key in cells if kind == "code"} | {e.solution for e in self.entries}
        return {self.texts[key] for key in keys - {""}}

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

    def edition(self, cells: list[Cell], questions: list[RecordedQuestion]) -> RecordedEdition:
        return RecordedEdition({c.id: f"{c.kind} {self.keep(c.source)}" for c in cells}, questions)

    def add(self, today: RecordedEdition) -> None:
        """Record today's edition, in place of one whose notebooks cannot be told from it."""
        for twin in [e for e in self.editions if [*e.cells.items()] == [*today.cells.items()]]:
            self.editions.remove(twin)
            for old, new in zip(twin.questions, today.questions, strict=True):
                new.was = old.was
        self.editions.append(today)
        used = {key for e in self.entries for key in (e.prompt, e.test, e.public, e.solution)}
        used |= {key for e in self.entries for key in e.was}
        used |= {cell.split()[1] for e in self.editions for cell in e.cells.values()}
        self.texts = {key: self.texts[key] for key in sorted(used - {""})}
        self.wordings = {e.stamp: self.wordings[e.stamp] for e in self.entries if e.stamp}

    def words(self, entry: RecordedQuestion) -> str:
        """Its prompt, but for the question's name and number."""
        return re.sub(rf"\b({entry.name}|Question \d+)\b", "", self.texts[entry.prompt])

    def follow_renames(self, today: RecordedEdition) -> None:
        """A new name whose prompt is in the cell, or has the words, of a name that has gone."""
        names = {new.name for new in today.questions}
        last = self.editions[-1].questions if self.editions else []
        renamed = {
            old.name: new.name
            for new in today.questions
            if new.name not in {old.name for old in last}
            for old in last
            if old.name not in names
            and (old.cells[:1] == new.cells[:1] or self.words(old) == self.words(new))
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
                if public or not entry.was:
                    del asked["was"]
                needed |= set(asked.get("was", ()))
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
