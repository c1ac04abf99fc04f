"""Decides what each column holds. One that cannot safely be read as numbers stays text."""

from collections import Counter
from collections.abc import Collection
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from .numerals import MISSING, Numeral, numeral, tidied
from .refusal import quoted
from .rows import Grid

_CODES = (-9999, -999, -99, 999, 9999, 99999)
_PLAIN_MULTIPLES = {"%", "k", "m", "b", "bn", "mn", "thousand", "million", "billion"}


@dataclass(frozen=True)
class Column:
    """`about` says what it holds. With `doubt`, a student should read that before using it."""

    label: str
    values: NDArray[np.float64] | NDArray[np.str_] | NDArray[np.object_]
    about: str
    doubt: bool = False


class _NotNumbers(Exception):
    """Why a column that is mostly numbers cannot be read as numbers."""


class _Cells:
    """One column as it was written. Each different cell is read once."""

    def __init__(self, grid: Grid, position: int, missing: Collection[str]) -> None:
        self.label, self.rows = grid.labels[position], grid.rows
        self.cells = [row.cells[position] for row in grid.rows]
        counts = Counter(self.cells)
        read = {cell: numeral(cell) for cell in counts if tidied(cell).lower() not in missing}
        self.numerals: dict[str, Numeral] = {c: found for c, found in read.items() if found}
        self.words = [cell for cell, found in read.items() if not found]
        numbers, words = (sum(counts[c] for c in cells) for cells in (self.numerals, self.words))
        self.mostly_numbers = numbers > words
        self.marks: dict[str, str] = {}
        """Each decimal mark that some cell proves, with the first such cell."""
        for cell, found in self.numerals.items():
            if len(found.values) == 1:
                [mark] = found.values
                self.marks.setdefault(mark, cell)

    def shown(self, cell: str) -> str:
        return f"{quoted(cell)} on line {self.rows[self.cells.index(cell)].line}"


def columns_of(grid: Grid, decimal: str | None, missing: Collection[str]) -> list[Column]:
    absent = MISSING | {tidied(each).lower() for each in missing}
    written = [_Cells(grid, position, absent) for position in range(len(grid.labels))]
    proved = {mark for each in written if each.mostly_numbers for mark in each.marks}
    # Where commas divide the columns, a point is the decimal mark unless the file shows otherwise.
    usual = "." if grid.separator == "," and not proved else None
    files_mark = proved.pop() if len(proved) == 1 else None
    return [_column(each, decimal, files_mark, usual) for each in written]


def _column(
    written: _Cells, decimal: str | None, files_mark: str | None, usual: str | None
) -> Column:
    text = np.array(written.cells, dtype=object)
    if not written.mostly_numbers:
        return Column(written.label, text, "text" if written.words else "empty")
    try:
        if written.words:
            word = written.words[0]
            raise _NotNumbers(
                f"{written.shown(word)} is not a number. Correct it in the file or, if it means "
                f"that the value is not known, add `missing=[{word[:40]!r}]` to `load`."
            )
        unit = _unit(written)
        mark, reading = _decimal_mark(written, decimal, files_mark, usual)
    except _NotNumbers as cause:
        return Column(written.label, text, f"kept as text, because {cause}", doubt=True)
    value_of = {cell: found.values[mark] for cell, found in written.numerals.items()}
    values = np.array([value_of.get(cell, np.nan) for cell in written.cells])
    about = f"numbers from {np.nanmin(values):.10g} to {np.nanmax(values):.10g}"
    about += f", in {quoted(unit)}" if unit else ""
    about += f", with {gaps:,} missing" if (gaps := int(np.isnan(values).sum())) else ""
    warnings = reading + _code_for_missing(values)
    return Column(written.label, values, f"{about}.{warnings}", doubt=bool(warnings))


def _unit(written: _Cells) -> str:
    """The one unit of a column. Some cells may leave it out, unless it changes their size."""
    first_with: dict[str, str] = {}
    for cell, found in written.numerals.items():
        unit = found.unit.rstrip(".")
        first_with.setdefault(unit.lower().removesuffix("s") if len(unit) > 2 else unit, cell)
    units = [unit for unit in first_with if unit]
    if not units:
        return ""
    unit = written.numerals[first_with[units[0]]].unit
    if len(units) > 1 or ("" in first_with and unit.lower() in _PLAIN_MULTIPLES):
        one, other = (written.shown(first_with[each]) for each in [*units, ""][:2])
        raise _NotNumbers(f"its units differ: {one}, and {other}. Change them all to one unit.")
    return unit


def _decimal_mark(
    written: _Cells, decimal: str | None, files_mark: str | None, usual: str | None
) -> tuple[str, str]:
    """The column's mark, and a sentence if the column itself does not settle it."""
    if len(written.marks) > 1:
        one, other = map(written.shown, written.marks.values())
        raise _NotNumbers(f"it mixes decimal marks: {one}, and {other}. Use one of them.")
    doubtful = [cell for cell, found in written.numerals.items() if found.is_ambiguous]
    if written.marks or not doubtful:
        return next(iter(written.marks), "."), ""
    if decimal:
        return decimal, ""
    cell = doubtful[0]
    values = written.numerals[cell].values
    if not (mark := files_mark or (usual if not any("," in each for each in doubtful) else None)):
        raise _NotNumbers(
            f"{written.shown(cell)} could mean {values['.']:g} or {values[',']:g}. Add "
            '`decimal="."` to `load` for the first, or `decimal=","` for the second.'
        )
    other = "," if mark == "." else "."
    return mark, (
        f" {quoted(cell)} was read as {values[mark]:g}. If it "
        f'means {values[other]:g}, add `decimal="{other}"` to `load`.'
    )


def _code_for_missing(values: NDArray[np.float64]) -> str:
    """Surveys write -999 or 9999 for "not known". That is likely if it lies far from the rest."""
    for code in _CODES:
        rest = values[np.isfinite(values) & (values != code)]
        if code in values and len(rest) and abs(code - np.median(rest)) > 2 * np.ptp(rest):
            return f' If {code} means that the value is not known, add `missing=["{code}"]`.'
    return ""
