"""The entries of a folder, alike whether it is on disk or in a zip."""

from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path

from . import archives
from .hand_in import HandInPart
from .names import could_be_a_student, shown


@dataclass(frozen=True)
class Entry:
    """A file or folder: one part on disk, or a part for everything under it in a zip."""

    name: str
    is_folder: bool
    parts: tuple[HandInPart, ...]
    depth: int = 0


def on_disk(path: Path) -> Entry:
    name = shown(path.name)
    return Entry(name, not path.is_symlink() and path.is_dir(), (HandInPart(name, path),))


def zip_as_folder(path: Path) -> Entry:
    parts = tuple(
        HandInPart("/".join(steps) + "/" * archives.is_folder(member), path, index)
        for index, member in enumerate(archives.download(path).infolist())
        if (steps := archives.steps(member))
    )
    return Entry(shown(path.name), True, parts)


def children(folder: Entry, ignore: Path | None) -> list[Entry]:
    """What a folder holds, litter aside, in order of name."""
    if folder.parts and folder.parts[0].member is None:
        paths = sorted(folder.parts[0].path.iterdir())
        found = [
            on_disk(path)
            for path in paths
            if could_be_a_student(path.name) and not _leads_only_to(ignore, path)
        ]
    else:
        found = _zipped_children(folder)
    return sorted(found, key=lambda entry: entry.name)


def _zipped_children(folder: Entry) -> list[Entry]:
    files = []
    folders = defaultdict(list)
    for part in folder.parts:
        name, *below = part.name.split("/")[folder.depth :]
        if not name or not could_be_a_student(name):
            continue
        if below:
            folders[name].append(part)
        else:
            files.append(Entry(name, False, (part,)))
    depth = folder.depth + 1
    return files + [Entry(name, True, tuple(parts), depth) for name, parts in folders.items()]


def _leads_only_to(ignore: Path | None, path: Path) -> bool:
    """Whether `path` is the output folder, or was made only to hold it."""
    if ignore is None or path == ignore:
        return path == ignore
    return path in ignore.parents and all(
        _leads_only_to(ignore, child) for child in path.iterdir() if could_be_a_student(child.name)
    )
