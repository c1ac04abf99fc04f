"""`regression-labs release`: a folder of labs that needs only third-party packages."""

import re
from collections.abc import Sequence
from pathlib import Path

from ..course import Lab, all_labs, find_lab
from ..errors import UserError
from .contents import course_files
from .folder import Folder
from .one_file import one_file_labs

SOLVED = "SOLVED.txt"
SOME_LABS = ".some-labs"
_MARKERS = {
    SOLVED: b"The notebooks in this folder hold the answer to every question.\n",
    SOME_LABS: b"Only chosen labs are in this folder. `release --labs` adds others.\n",
}


def release(
    directory: Path, solved: bool, added: Sequence[Lab] | None = None, one_file: bool = False
) -> list[Lab]:
    """Bring the labs in `directory` up to date, with any `added` to them, and say which are out."""
    folder = Folder(directory)
    _refuse_another_kind(folder, solved, one_file)
    present = labs_in(folder)
    withdrawn = any(not _is_there(folder, lab) for lab in all_labs() if _was_written(folder, lab))
    chosen = added is not None or withdrawn or SOME_LABS in folder.written
    labs = [lab for lab in all_labs() if not chosen or lab in present or lab in (added or ())]
    if not labs:
        raise UserError(f"No lab is left in {directory}. Name those to release with --labs.")
    files = (one_file_labs if one_file else course_files)(labs, solved)
    files |= {name: _MARKERS[name] for name, on in ((SOLVED, solved), (SOME_LABS, chosen)) if on}
    if edited := folder.edited(files):
        raise UserError(
            f"Cannot release into {directory}: that would overwrite changes to {edited[0]}"
            f"{f' and {len(edited) - 1} more' if edited[1:] else ''}. Give a new folder."
        )
    folder.remove(folder.written.keys() - files)
    folder.fill(files)
    return labs


def labs_named(text: str) -> list[Lab]:
    """The labs in a list such as "1,2", "1-3 least_squares" or "all"."""
    labs: list[Lab] = []
    for word in re.split(r"[,;\s]+", text.strip(",; ").lower()):
        if word == "all":
            labs += all_labs()
        elif ends := re.fullmatch(r"(\d+)-(\d+)", word):
            first, last = sorted(all_labs().index(find_lab(end)) for end in ends.groups())
            labs += all_labs()[first : last + 1]
        else:
            labs.append(find_lab(word))
    return labs


def labs_in(folder: Folder) -> list[Lab]:
    return [lab for lab in all_labs() if _is_there(folder, lab)]


def holds_one_file_labs(folder: Folder) -> bool:
    return any(lab.notebook.name in folder.written for lab in all_labs())


def _places(lab: Lab) -> tuple[str, str]:
    """Where its notebook lies as one file, and in a lab's folder."""
    return lab.notebook.name, f"{lab.name}/{lab.notebook.name}"


def _is_there(folder: Folder, lab: Lab) -> bool:
    return any((folder.directory / place).is_file() for place in _places(lab))


def _was_written(folder: Folder, lab: Lab) -> bool:
    return not folder.written.keys().isdisjoint(_places(lab))


def _refuse_another_kind(folder: Folder, solved: bool, one_file: bool) -> None:
    if not folder.written:
        return
    if solved and SOLVED not in folder.written:
        raise UserError(
            f"Cannot release solutions into {folder.directory}: it holds the labs that students "
            "get. Give another folder."
        )
    if one_file != holds_one_file_labs(folder):
        way, change = ("without", "Leave that out") if one_file else ("with", "Add that")
        raise UserError(
            f"Cannot release into {folder.directory}: it was made {way} --one-file. {change}, or "
            "give another folder."
        )
