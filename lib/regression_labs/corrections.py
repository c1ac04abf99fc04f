"""Brings a corrected lab into a notebook that a student has started, and leaves their work alone.

`regression-labs start` does this by itself. With a new zip, the student unpacks it, and runs there:

    python -m regression_labs.corrections THE_OLD_FOLDER
"""

import json
import sys
from itertools import pairwise
from pathlib import Path
from typing import Any

from .editions import Asked, digest, edition_of, editions
from .lab import MANIFEST, Lab, answer_id, check_id
from .reading.code import read_code
from .reading.document import cells_of
from .reading.given import lines_of
from .records import Cell


def corrected(started: bytes, blank: bytes, lab: Lab) -> bytes:
    """The `started` notebook with each cell that is still the lab's own taken from `blank`.

    A question that has been answered keeps its wording. Nothing changes in a file that cannot be
    read, or where an answer could miss a name that the lab no longer sets.
    """
    try:
        notebook = json.loads(started)
        raw = list(notebook["cells"])
    except (ValueError, KeyError, TypeError):
        return started
    cells = cells_of(notebook)
    new = {cell["id"]: cell for cell in json.loads(blank)["cells"]}
    held = {(cell.id, digest(cell.source)) for cell in cells}
    given = [{(i, text) for i, (_, text) in edition.cells.items()} for edition in editions(lab)]
    untouched = dict(held).keys() - dict(held.difference(*given)).keys()
    handed = dict(max(given, key=lambda edition: len(edition & held)))  # The oldest, in a tie.
    kept: set[str] = set()
    for then in edition_of(lab, cells)[1]:
        if _is_begun(then, cells, untouched):
            for asked in then, *(q for q in editions(lab)[-1].questions if q.name == then.now):
                kept |= {*asked.cells, answer_id(asked.name), check_id(asked.name)}
    replaced = untouched - kept
    merged = []
    for cell, as_saved in zip(cells, raw, strict=True):
        if cell.id not in replaced or (cell.id in new and _same(cell, new[cell.id])):
            merged.append(as_saved)
        elif cell.id in new:
            merged.append(new[cell.id])
    _add_new_cells(merged, new, kept.union(handed))
    result = notebook | {"cells": merged}
    if merged == raw or not untouched or _loses_a_name(cells, cells_of(result)):
        return started
    return json.dumps(result, indent=1).encode() + b"\n"


def _is_begun(asked: Asked, cells: tuple[Cell, ...], untouched: set[str]) -> bool:
    """Whether there is work in a question's cells, just below one, or under its name."""
    own = {*asked.cells, answer_id(asked.name)}
    return not own <= untouched or any(
        above.id in own or asked.name in read_code(cell.source).sets
        for above, cell in pairwise(cells)
        if cell.id not in untouched
    )


def _same(cell: Cell, new: dict[str, Any]) -> bool:
    return cell.source == "".join(new["source"])


def _add_new_cells(cells: list[Any], new: dict[str, Any], not_new: set[str]) -> None:
    """Each goes just above the lab's next cell, so never between a question and its work."""
    place = len(cells)
    for cell_id in reversed(new):
        ids = [cell.id for cell in cells_of({"cells": cells})]
        if cell_id in ids:
            place = ids.index(cell_id)
        elif cell_id not in not_new:
            cells.insert(place, new[cell_id])


def _loses_a_name(before: tuple[Cell, ...], after: tuple[Cell, ...]) -> bool:
    then, now = (
        [read_code(c.source) for c in each if c.kind == "code"] for each in (before, after)
    )
    lost = {name for code in then for name in code.sets} - {n for code in now for n in code.sets}
    return any(code.reads & lost for code in now)


def bring_over(old: Path, new: Path) -> list[str]:
    """Copy the work in an earlier hand-out into the new one, and say what became of each file."""
    said = []
    for lab in (Lab.read(path.parent) for path in sorted(new.glob(f"*/tests/{MANIFEST}"))):
        own = new / lab.name / f"{lab.name}.ipynb"
        is_blank = own.is_file() and _is_blank(own, lab)
        blank = own.read_bytes() if is_blank else b""
        for path in filter(Path.is_file, sorted((old / lab.name).glob("[!.]*"))):
            target, work = own.with_name(path.name), path.read_bytes()
            if target.exists() and not (target == own and is_blank):
                said += [f"Left {target} as it is."] * (path.suffix == ".ipynb")
                continue
            is_notebook = is_blank and path.suffix == ".ipynb"
            target.write_bytes(corrected(work, blank, lab) if is_notebook else work)
            said.append(f"Copied your work to {target}.")
    return said


def _is_blank(path: Path, lab: Lab) -> bool:
    saved = cells_of(json.loads(path.read_bytes()))
    return [lines_of(cell.source) for cell in saved] == [lines_of(c.source) for c in lab.cells]


if __name__ == "__main__":
    if len(sys.argv) != 2 or not (report := bring_over(Path(sys.argv[1]), Path())):
        sys.exit("Found no lab. Run this in the new folder, and end it with the old folder's path.")
    print(*report, sep="\n")
