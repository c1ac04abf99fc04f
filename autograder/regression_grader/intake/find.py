"""Splitting a folder or a download into hand-ins."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from ..errors import UserError
from ..records import Student
from . import archives, plain
from .entries import Entry, children, on_disk, zip_as_folder
from .hand_in import HandIn
from .names import shown
from .plain import other_keys
from .platforms import BRIGHTSPACE_INDEX, Owner, owners

_WHAT_TO_GIVE = "Give a folder of hand-ins, a platform's download, or one hand-in."
_MOST_WRAPPERS = 8


def find_hand_ins(path: Path, ignore: Path | None = None) -> list[HandIn]:
    """Every attempt at `path`, in order of key. `ignore` is the output folder.

    Only names are read here. The limits bind each hand-in when it is opened, not the class.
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
    if _named_by_platform(whole):
        return _split([whole])
    if whole.is_folder:
        return _in_folder(whole, ignore)
    return _in_file(replace(whole, name=shown(given.name)), path)


def _in_folder(folder: Entry, ignore: Path | None) -> list[HandIn]:
    entries = children(folder, ignore)
    # A lone entry that cannot be looked into is one hand-in, whose note will give the cause.
    with suppress(OSError, *archives.DAMAGE):
        inner = _unwrap(entries, ignore)
        if owners(inner):
            entries = inner
    return _split(entries)


def _in_file(file: Entry, path: Path) -> list[HandIn]:
    try:
        inner = _unwrap([file], None)
    except archives.DAMAGE:
        first, folder, _ = archives.first_name(path).partition("/")
        if _named_by_platform(Entry(first, bool(folder), file.parts)):
            raise UserError(
                f"Cannot read {file.name}: the download is cut short or damaged. Download it again."
            ) from None
        return _split([file])
    if owners(inner) or plain.is_a_class(inner):
        return _split(inner)
    return _split([file]) if zip_as_folder(path).parts else []


def _named_by_platform(entry: Entry) -> bool:
    owner = owners([entry]).get(entry.name)
    # Canvas names files only.
    return owner is not None and not (entry.is_folder and owner.student.platform == "canvas")


def _unwrap(entries: list[Entry], ignore: Path | None) -> list[Entry]:
    """What lies inside the folders, and the zip on disk, that each hold just one thing."""
    for _ in range(_MOST_WRAPPERS):
        if len(entries) != 1 or _named_by_platform(entries[0]):
            break
        only, part = entries[0], entries[0].parts[0]
        if not only.is_folder:
            if part.member is not None or part.path.is_symlink() or not part.path.is_file():
                break
            only = zip_as_folder(part.path)
        entries = children(only, ignore)
    return entries


def _split(entries: Sequence[Entry]) -> list[HandIn]:
    named = owners(entries)
    attempts = defaultdict(list)
    for entry in entries:
        if owner := named.get(entry.name):
            attempts[owner.student, owner.attempt].append(entry)
    rest = [entry for entry in entries if entry.name not in named]
    if any(student.platform == "brightspace" for student, _ in attempts):
        rest = [entry for entry in rest if entry.name != BRIGHTSPACE_INDEX]
    return [_attempt(owned, named) for owned in attempts.values()] + plain.hand_ins(rest)


def _attempt(entries: Sequence[Entry], named: Mapping[str, Owner]) -> HandIn:
    work = [entry for entry in entries if not named[entry.name].is_receipt] or entries
    parts = tuple(replace(p, upload=named[e.name].order) for e in work for p in e.parts)
    student, names = named[entries[0].name].student, tuple(entry.name for entry in work)
    return HandIn(student, parts, names=names, other_keys=other_keys(entries))


def _with_distinct_keys(hand_ins: Sequence[HandIn]) -> list[HandIn]:
    """Keys name files, so two students' must differ even on a disk that ignores case."""
    holders: dict[str, object] = {}
    copies: dict[str, int] = defaultdict(lambda: 1)
    keys: dict[object, str] = {}
    found = []
    for place, hand_in in enumerate(hand_ins):
        student = hand_in.student
        who = (student.platform, student.platform_id) if student.platform_id else place
        key = wanted = keys.get(who, student.key)
        while holders.setdefault(key.casefold(), who) != who:
            copies[wanted] += 1
            key = f"{wanted} ({copies[wanted]})"
        keys[who] = key
        found.append(replace(hand_in, student=replace(student, key=key)))
    return sorted(found, key=lambda hand_in: hand_in.student.key.casefold())
