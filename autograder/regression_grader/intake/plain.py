"""Students that no platform has named: each entry is one, known by its stem."""

import re
from collections import defaultdict
from collections.abc import Sequence

from regression_labs.records import Note

from .. import course
from ..records import Student
from .entries import Entry
from .hand_in import HandIn
from .names import OTTER_TIMESTAMP, listed, named_as_notebook, named_as_zip, stem

# Words that tell one person's files apart, and never one person from another.
_VERSION_WORDS = (
    "lab|labs|hw|homework|assignment|notebook|notebooks|regression|untitled|scratch|notes|practice"
    "|copy|of|final|draft|old|new|backup|checkpoint|version|v|my|answers|solution|submission"
)
_COURSE_FILES = {"data", "tests", "regression_labs", "environment.yml"}
_OTTER_MARK = "__zip_filename__"


def hand_ins(entries: Sequence[Entry]) -> list[HandIn]:
    """A hand-in for each entry. Of several with one stem, a notebook is the first to keep it."""
    namesakes = defaultdict(list)
    for entry in sorted(entries, key=lambda e: (not named_as_notebook(e.name), not _has_work(e))):
        namesakes[_stem(entry).casefold()].append(entry)
    found = []
    for group in namesakes.values():
        notes = (_namesake_note(group),) if len(group) > 1 else ()
        for entry in group:
            key = _stem(entry) if entry is group[0] else entry.name
            found.append(HandIn(Student(key, _stem(entry)), entry.parts, notes))
    return found


def is_a_class(entries: Sequence[Entry]) -> bool:
    """Whether the entries of a zip are named for several people, not for one person's files."""
    names = {entry.name for entry in entries}
    if _OTTER_MARK in names:
        return False
    labs = [re.escape(lab.name[3:]).replace("_", ".?") for lab in course.all_labs()]
    words = "|".join([*(rf"(\d\d?[\W_]*)?{lab}" for lab in labs), _VERSION_WORDS])
    version = re.compile(rf"\(\d+\)|(?<![^\W\d_])({words})(?![^\W\d_])([\W_]?\d\d?(?!\d))?")
    people = {
        re.sub(r"[\W_]", "", version.sub("", OTTER_TIMESTAMP.sub("", _stem(entry)).lower()))
        for entry in entries
        if _has_work(entry)
    }
    return len(people - {""}) >= (3 if names & _COURSE_FILES else 2)


def _stem(entry: Entry) -> str:
    return entry.name if entry.is_folder else stem(entry.name)


def _has_work(entry: Entry) -> bool:
    return any(named_as_notebook(part.name) or named_as_zip(part.name) for part in entry.parts)


def _namesake_note(group: Sequence[Entry]) -> Note:
    return Note(
        f"{listed([entry.name for entry in group])} have the same name, and each has its own row. "
        "If they are one student's, put them in one folder.",
        attention=True,
    )
