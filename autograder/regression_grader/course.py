"""Where the labs and their tests are, and what each lab asks."""

import json
from dataclasses import dataclass
from functools import cache
from importlib.util import find_spec
from pathlib import Path

from regression_labs.records import Cell, Question

from .errors import UserError

PACKAGE = Path(__file__).resolve().parent
# A wheel carries the repository's folders inside the package; a checkout has them above it.
ROOT = PACKAGE / "bundled" if (PACKAGE / "bundled").is_dir() else PACKAGE.parents[1]
# Found without importing it, so that a command with no arithmetic to do never waits for NumPy.
LIBRARY = Path(str(getattr(find_spec("regression_labs"), "origin", ""))).resolve().parent
DATA = LIBRARY / "data" if (LIBRARY / "data").is_dir() else ROOT / "data"
MASTERS = Path("autograder/masters")
TESTS = Path("autograder/tests")
SOLUTIONS = Path("autograder/solutions")
NOTEBOOKS = Path("notebooks")
MANIFEST = "questions.json"


@dataclass(frozen=True, eq=False)  # Labs are keys of caches, and their cells are slow to hash.
class Lab:
    """A built lab. `cells` are those of the blank notebook, and the first code cell sets it up."""

    name: str
    title: str
    questions: tuple[Question, ...]
    cells: tuple[Cell, ...]

    @property
    def notebook(self) -> Path:
        return ROOT / NOTEBOOKS / self.name / f"{self.name}.ipynb"

    @property
    def solved_notebook(self) -> Path:
        return ROOT / SOLUTIONS / f"{self.name}.ipynb"

    @property
    def tests(self) -> Path:
        """The folder of full Otter tests, hidden cases included."""
        return ROOT / TESTS / self.name


def answer_id(question: str) -> str:
    """The id of the cell in which a student answers."""
    return f"answer-{question}"


def check_id(question: str) -> str:
    """The id of the cell that calls `grader.check`."""
    return f"check-{question}"


@cache
def all_labs() -> tuple[Lab, ...]:
    return tuple(_load(path) for path in sorted((ROOT / TESTS).glob(f"*/{MANIFEST}")))


def find_lab(name_or_number: str) -> Lab:
    wanted = name_or_number.strip().lower().removesuffix(".ipynb")
    for lab in all_labs():
        number, _, words = lab.name.partition("_")
        if wanted in (lab.name, words) or wanted.zfill(2) == number:
            return lab
    names = ", ".join(lab.name for lab in all_labs())
    raise UserError(f"There is no lab {name_or_number!r}. Give the number or name of one: {names}.")


def _load(manifest: Path) -> Lab:
    name = manifest.parent.name
    facts = json.loads(manifest.read_bytes())
    notebook = json.loads((ROOT / NOTEBOOKS / name / f"{name}.ipynb").read_bytes())
    return Lab(
        name,
        facts["title"],
        tuple(Question(**question) for question in facts["questions"]),
        tuple(Cell(c["cell_type"], "".join(c["source"]), c["id"]) for c in notebook["cells"]),
    )
