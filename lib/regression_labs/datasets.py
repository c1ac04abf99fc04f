"""The course's data sets. Each call gives a fresh table; data/README.md has the sources."""

from functools import cache
from pathlib import Path

from datascience import Table

_PACKAGE = Path(__file__).resolve().parent
# An installed or released library holds its data; a checkout keeps it at the top.
FOLDER = _PACKAGE / "data" if (_PACKAGE / "data").is_dir() else _PACKAGE.parents[1] / "data"


@cache
def _read(name: str) -> Table:
    return Table.read_table(FOLDER / f"{name}.csv", sep=",", dtype={"Family": str})


def heights() -> Table:
    """Galton's 934 children: `MidParent` and `Child` heights, in inches."""
    return _read("galton").select("MidParent", "Child")


def galton() -> Table:
    """The same children with `Family`, `Father`, `Mother` and `Sex` as well."""
    return _read("galton").copy()


def babies() -> Table:
    """1,174 births, with `Maternal Height` (inches) and `Maternal Pregnancy Weight` (pounds)."""
    return _read("babies").copy()


def anscombe() -> Table:
    """Anscombe's four sets of eleven points: `Set` (1 to 4), `x` and `y`."""
    return _read("anscombe").copy()


def nhanes_women() -> Table:
    """2,682 women from NHANES 2017-18: `Height` (inches) and `Weight` (pounds)."""
    return _read("nhanes_women").copy()


def blood_pressure() -> Table:
    """4,578 adults from NHANES 2017-18: `First` and `Second` systolic readings, in mmHg."""
    return _read("blood_pressure").copy()
