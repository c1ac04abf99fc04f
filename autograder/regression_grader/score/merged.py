"""Parts a cell that holds several questions, so that an error in one does not stop the others."""

import re
from collections.abc import Iterator

from regression_labs.records import Cell

from ..course import check_id

_CHECK = re.compile(r"""^(grader\.check\( *["'](\w+)["'] *\)) *$""", re.MULTILINE)


def parts(cell: Cell) -> Iterator[Cell]:
    """The cell's checks, and the code between them. The first part keeps the cell's id."""
    first, *rest = _CHECK.split(cell.source)
    yield Cell(cell.kind, first, cell.id)
    for check, name, code in zip(rest[::3], rest[1::3], rest[2::3], strict=True):
        yield Cell(cell.kind, check, check_id(name))
        yield Cell(cell.kind, code)
