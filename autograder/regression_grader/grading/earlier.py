"""How this run's hand-ins relate to those that the gradebook holds already."""

from collections.abc import Sequence

from ..gradebook import Gradebook
from ..records import Student
from ..reports import remove_pages


def drop_doubles(book: Gradebook, present: Sequence[Student]) -> str:
    """Drop the rows that a present student had under another key, and say which."""
    keys, stored = {student.key for student in present}, book.roll()
    absent = [student for student in stored if student.key not in keys]
    if 2 * len(absent) > len(stored):  # A few late hand-ins say nothing of the other rows.
        return ""
    by_id = {(s.platform, s.platform_id): s.key for s in present if s.platform_id}
    renamed = {
        old.key: by_id[who] for old in absent if (who := (old.platform, old.platform_id)) in by_id
    }
    # Of `ada.ipynb` and `ada.zip`, one has been taken away.
    stems = {s.name.casefold() for s in present if not s.platform}
    spare = [s.key for s in absent if not s.platform and s.name.casefold() in stems]
    if not (dropped := [*renamed, *spare]):
        return ""
    remove_pages(book, dropped)
    for key in dropped:
        book.drop(key, heir=renamed.get(key))
    return f" Dropped the second row of {len(dropped)} student(s): {_some(dropped)}."


def account(changed: int, prints: dict[str, str], stored: dict[str, str], settings: str) -> str:
    """`prints` and `stored` are fingerprints by key: this run's, and those from before it."""
    text = f"Graded {changed} of {len(prints)} hand-ins."
    if changed < len(prints):
        text += f" The other {len(prints) - changed} had not changed."
    contents = {key: old.partition(":")[2] for key, old in stored.items() if old}
    if new := [k for k in prints if not prints[k].endswith(contents.get(k, ""))]:
        text += f" {len(new)} replaced an earlier hand-in of the same student: {_some(new)}."
    if earlier := [old for key, old in stored.items() if key not in prints]:
        text += f" Kept {len(earlier)} more from an earlier run."
    if outdated := sum(not old.startswith(settings) for old in earlier):
        text += f" {outdated} of those had other tests or limits: grade them again."
    return text


def _some(keys: Sequence[str]) -> str:
    return ", ".join(map(repr, keys[:3])) + ", ..." * (len(keys) > 3)
