"""Finds the student's own data files in a hand-in. Their bytes are never looked into here."""

from collections.abc import Sequence
from pathlib import PurePosixPath

from regression_labs.own_data import file_name, named_files
from regression_labs.records import Note

from ..course import Lab
from .names import is_checkpoint
from .notebook import Notebook, OtherFile


def data_files(
    notebook: Notebook, others: Sequence[OtherFile], lab: Lab
) -> tuple[dict[str, bytes], list[Note]]:
    """The files that the notebook's code names, by those names. Of namesakes, the nearest counts.

    Browsers and platforms rename files, so a lone data file stands in for a lone missing one.
    """
    folder = PurePosixPath(notebook.name).parent
    held = [each for each in others if each.data is not None and not is_checkpoint(each.name)]
    held.sort(key=lambda each: (PurePosixPath(each.name).parent == folder, each.upload))
    by_name = {file_name(each.name).casefold(): each for each in held}
    wanted = list(dict.fromkeys(map(file_name, named_files(lab, notebook.cells))))
    found = {name: by_name[name.casefold()] for name in wanted if name.casefold() in by_name}
    missing = [name for name in wanted if name not in found]
    spare = [each for each in by_name.values() if each not in found.values()]
    notes = []
    if len(missing) == 1:
        suffix = PurePosixPath(missing[0]).suffix.lower()
        if len(spare := [each for each in spare if each.name.lower().endswith(suffix)]) == 1:
            found[missing[0]] = spare[0]
            text = f"Took {spare[0].name} for {missing[0]}, which the notebook reads."
            notes.append(Note(text, kind="data file renamed"))
    return {name: each.data or b"" for name, each in found.items()}, notes
