"""Where the labs and their tests are, and what each lab asks."""

from functools import cache
from importlib.util import find_spec
from pathlib import Path

from regression_labs import lab as library
from regression_labs.lab import MANIFEST as MANIFEST
from regression_labs.lab import answer_id as answer_id
from regression_labs.lab import check_id as check_id

from .errors import UserError

PACKAGE = Path(__file__).resolve().parent
# A wheel carries the repository's folders inside the package; a checkout has them above it.
ROOT = PACKAGE / "bundled" if (PACKAGE / "bundled").is_dir() else PACKAGE.parents[1]
# Found without importing it, so that a command with no arithmetic to do never waits for NumPy.
LIBRARY = Path(str(getattr(find_spec("regression_labs"), "origin", ""))).resolve().parent
DATA = LIBRARY / "data" if (LIBRARY / "data").is_dir() else ROOT / "data"
MASTERS = Path("autograder/masters")
TESTS = Path("autograder/tests")
EDITIONS = Path("autograder/editions")
SOLUTIONS = Path("autograder/solutions")
NOTEBOOKS = Path("notebooks")


class Lab(library.Lab):
    """A lab of this course, with its hidden tests, model answers and rubrics."""

    @property
    def root(self) -> Path:
        return self.tests.parent.parent.parent

    @property
    def notebook(self) -> Path:
        return self.root / NOTEBOOKS / self.name / f"{self.name}.ipynb"

    @property
    def solved_notebook(self) -> Path:
        return self.root / SOLUTIONS / f"{self.name}.ipynb"


@cache
def all_labs() -> tuple[Lab, ...]:
    return tuple(Lab.read(path.parent) for path in sorted((ROOT / TESTS).glob(f"*/{MANIFEST}")))


def find_lab(name_or_number: str) -> Lab:
    wanted = name_or_number.strip().lower().removesuffix(".ipynb")
    for lab in all_labs():
        number, _, words = lab.name.partition("_")
        if wanted in (lab.name, words) or wanted.zfill(2) == number:
            return lab
    names = ", ".join(lab.name for lab in all_labs())
    raise UserError(f"There is no lab {name_or_number!r}. Give the number or name of one: {names}.")
