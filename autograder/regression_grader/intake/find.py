"""Splitting a folder or a download into hand-ins."""

from collections import defaultdict
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from ..errors import UserError
from ..limits import Limits
from ..records import Student
from . import archives, plain, platforms
from .entries import Entry, children, on_disk, zip_as_folder
from .hand_in import HandIn
from .names import named_as_zip, shown

_WHAT_TO_GIVE = "Give a folder of hand-ins, a Canvas or Moodle download, or one hand-in."
_MOST_WRAPPERS = 8


def find_hand_ins(path: Path, limits: Limits, ignore: Path | None = None) -> list[HandIn]:
    """Every hand-in at `path`, in order of key. `ignore` is the output folder.

    Only names are read here. `limits` bind each hand-in when it is opened, not the class.
    """
    name = shown(str(path))
    try:
        ignore = ignore.resolve() if ignore else None
        if ignore == path.resolve():
            raise UserError(f"{name} holds the hand-ins. Give another folder for the results.")
        found = _find(path, ignore)
    except FileNotFoundError:
        raise UserError(f"There is no file or folder {name}. {_WHAT_TO_GIVE}") from None
    except (OSError, RuntimeError) as error:
        cause = getattr(error, "strerror", None) or error
        raise UserError(f"Cannot read {name}: {cause}. Check the path and its rights.") from None
    if not found:
        raise UserError(f"There are no hand-ins in {name}. {_WHAT_TO_GIVE}")
    return _with_distinct_keys([replace(hand_in, ignore=ignore) for hand_in in found])


def one_hand_in(path: Path, student: Student) -> HandIn:
    """All of a file or folder, as one student's."""
    return HandIn(student, on_disk(path.resolve()).parts)


def _find(given: Path, ignore: Path | None) -> list[HandIn]:
    path = given.resolve(strict=True)
    whole = on_disk(path)
    if not whole.is_folder and not path.is_file():
        raise UserError(f"{shown(str(given))} is neither a file nor a folder. {_WHAT_TO_GIVE}")
    if whole.is_folder:
        entries = children(whole, ignore)
        with suppress(OSError, *archives.DAMAGE):
            if platforms.owners([entry.name for entry in _unwrap(entries, ignore)]):
                return _split(_unwrap(entries, ignore))
        return _split([whole] if _named_by_platform(whole) else entries)
    whole = replace(whole, name=shown(given.name))
    if named_as_zip(whole.name) and not _named_by_platform(whole):
        # A damaged zip is one unreadable hand-in, whose note gives the cause.
        with suppress(*archives.DAMAGE):
            entries = _unwrap([whole], ignore)
            if platforms.owners([entry.name for entry in entries]) or plain.is_a_class(entries):
                return _split(entries)
            if not zip_as_folder(path).parts:
                return []
    return _split([whole])


def _named_by_platform(entry: Entry) -> bool:
    owner = platforms.owners([entry.name]).get(entry.name)
    # Canvas names files only.
    return owner is not None and not (entry.is_folder and owner.student.platform == "canvas")


def _unwrap(entries: list[Entry], ignore: Path | None) -> list[Entry]:
    """What lies inside the folders, and the zip on disk, that each hold just one thing."""
    for _ in range(_MOST_WRAPPERS):
        if len(entries) != 1 or _named_by_platform(entries[0]):
            break
        only, part = entries[0], entries[0].parts[0]
        if not only.is_folder:
            is_file = part.member is None and part.path.is_file() and not part.path.is_symlink()
            if not (is_file and named_as_zip(only.name)):
                break
            only = zip_as_folder(part.path)
        entries = children(only, ignore)
    return entries


def _split(entries: Sequence[Entry]) -> list[HandIn]:
    owners = platforms.owners([entry.name for entry in entries])
    by_student = defaultdict(list)
    for entry in entries:
        if owner := owners.get(entry.name):
            by_student[replace(owner.student, late=False)].append((entry, owner))
    named = [
        HandIn(
            replace(student, late=any(owner.student.late for _, owner in owned)),
            tuple(replace(p, upload=owner.upload) for entry, owner in owned for p in entry.parts),
        )
        for student, owned in by_student.items()
    ]
    return named + plain.hand_ins([entry for entry in entries if entry.name not in owners])


def _with_distinct_keys(hand_ins: Sequence[HandIn]) -> list[HandIn]:
    """Keys name files, so they must differ even on a disk that ignores case."""
    distinct: dict[str, HandIn] = {}
    copies: dict[str, int] = defaultdict(lambda: 1)
    for hand_in in hand_ins:
        key = wanted = hand_in.student.key
        while key.casefold() in distinct:
            copies[wanted] += 1
            key = f"{wanted} ({copies[wanted]})"
        distinct[key.casefold()] = replace(hand_in, student=replace(hand_in.student, key=key))
    return [distinct[key] for key in sorted(distinct)]
