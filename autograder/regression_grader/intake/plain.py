"""Students that no platform has named: each entry is one, known by its stem."""

import re
from collections import defaultdict
from collections.abc import Sequence

from regression_labs.records import Note

from ..records import Student
from . import canvas
from .entries import Entry
from .hand_in import HandIn
from .names import listed, named_as_notebook, named_as_work, people_named, stem

_COURSE_FILES = {"data", "tests", "regression_labs", "environment.yml"}
_OTTER_MARK = "__zip_filename__"
# More files than this, told apart only by a number, are not one person's.
_MOST_VERSIONS = 8
# Beside a notebook of the same stem, these are the same student's.
_COMPANIONS = (".pdf", ".html", ".docx", ".txt", ".md", ".py", ".csv", ".png", ".jpg")


def hand_ins(entries: Sequence[Entry]) -> list[HandIn]:
    """A hand-in for each entry. Of several with one stem, a notebook is the first to keep it."""
    namesakes = defaultdict(list)
    for entry in sorted(entries, key=_rank):
        namesakes[_stem(entry).casefold()].append(entry)
    found = []
    for first, *others in namesakes.values():
        rivals = [entry for entry in others if not _is_companion(entry)]
        notes = (_namesake_note([first, *rivals]),) if rivals else ()
        found.append(_hand_in(_stem(first), [first, *filter(_is_companion, others)], notes))
        found += [_hand_in(rival.name, [rival], notes) for rival in rivals]
    return found


def _hand_in(key: str, entries: Sequence[Entry], notes: tuple[Note, ...]) -> HandIn:
    return HandIn(
        Student(key, _stem(entries[0])),
        tuple(part for entry in entries for part in entry.parts),
        notes,
        names=tuple(entry.name for entry in entries),
        other_keys=other_keys(entries),
    )


def other_keys(entries: Sequence[Entry]) -> tuple[str, ...]:
    """The keys that these entries get where their names are taken for plain ones, or Canvas's."""
    as_canvas = [name.student.key for e in entries for name in canvas.readings(e.name)[:1]]
    return (*map(_stem, entries), *(entry.name for entry in entries), *as_canvas)


def is_a_class(entries: Sequence[Entry]) -> bool:
    """Whether the entries of a zip are named for several people, not for one person's files."""
    names = {entry.name for entry in entries}
    if _OTTER_MARK in names:
        return False
    stems = [_stem(entry) for entry in entries if _has_work(entry)]
    if len(stems) > _MOST_VERSIONS and len({re.sub(r"[\W\d_]", "", each) for each in stems}) == 1:
        return True
    return len(people_named(stems)) >= (3 if names & _COURSE_FILES else 2)


def _rank(entry: Entry) -> tuple[bool, ...]:
    return _is_companion(entry), not named_as_notebook(entry.name), not _has_work(entry)


def _stem(entry: Entry) -> str:
    return entry.name if entry.is_folder else stem(entry.name)


def _has_work(entry: Entry) -> bool:
    return any(named_as_work(part.name) for part in entry.parts)


def _is_companion(entry: Entry) -> bool:
    return not entry.is_folder and entry.name.lower().endswith(_COMPANIONS)


def _namesake_note(group: Sequence[Entry]) -> Note:
    return Note(
        f"{listed([entry.name for entry in group])} have the same name, and each has its own row. "
        "If they are one student's, put them in one folder.",
        attention=True,
        kind="namesakes",
    )
