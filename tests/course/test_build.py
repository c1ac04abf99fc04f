import shutil

import nbformat
import pytest

from classroom import ENVIRONMENT, run
from regression_grader.authoring import build
from regression_grader.course import MASTERS, PACKAGE, ROOT, SOLUTIONS
from regression_grader.errors import UserError

LAB = "03_regression_line"


@pytest.fixture
def root(tmp_path):
    (tmp_path / MASTERS).mkdir(parents=True)
    shutil.copy(ROOT / MASTERS / f"{LAB}.ipynb", tmp_path / MASTERS)
    return tmp_path


def edit(root, old, new):
    path = root / MASTERS / f"{LAB}.ipynb"
    master = nbformat.read(path, as_version=4)
    cell = next(cell for cell in master.cells if old in cell.source)
    cell.source = cell.source.replace(old, new)
    nbformat.write(master, path)


def test_the_build_repeats_byte_for_byte_and_notices_what_is_stale(root):
    first = build.changes(root)
    assert first == {
        root / p.relative_to(root): (ROOT / p.relative_to(root)).read_bytes() for p in first
    }
    build.write(first)
    assert build.changes(root) == {}
    left_over = root / "notebooks" / LAB / "tests/gone.py"
    left_over.touch()
    edit(root, "## Recap", "## Summing up")
    stale = build.changes(root)
    assert stale.pop(left_over) is None
    assert {path.name for path in stale} == {f"{LAB}.ipynb"}


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ("round(r, 5)", "round(r, 5)  # SOLUTION", "outside a solution block"),
        (
            "# HIDDEN\ndef test_slope_hidden(env):",
            "def test_slope_hidden(env):\n    # HIDDEN",
            "first line",
        ),
        ("test_slope_hidden", "test_slope", "one name"),
        ("squares r", "r\N{SUPERSCRIPT TWO}", "ASCII"),
        ("all_or_nothing: true", "", "all_or_nothing"),
        ("child_sds = r * 2  # SOLUTION", "child_sds = r * 2", "marked # SOLUTION"),
        ("name: child_sds", "name: standard_slope", "More than one question"),
        ("**Rubric**", "Marks", "Rubric"),
    ],
)
def test_a_slip_that_would_leak_or_misgrade_is_refused(root, old, new, said):
    edit(root, old, new)
    with pytest.raises(UserError, match=said):
        build.changes(root)


def test_a_solution_that_fails_its_own_test_is_not_built(root):
    shutil.copytree(ROOT / "data", root / "data")
    shutil.copytree(PACKAGE, root / "autograder" / PACKAGE.name)
    environment = ENVIRONMENT | {"PYTHONPATH": str(root / "autograder")}
    assert run("build", "--check", env=environment).returncode == 1
    assert run("build", env=environment).returncode == 0
    solved = root / SOLUTIONS / f"{LAB}.ipynb"
    sound = solved.read_bytes()
    edit(root, "child_sds = r * 2", "child_sds = r * 3")
    done = run("build", env=environment)
    assert done.returncode == 1
    assert "In its solved notebook, child_sds is wrong" in done.stderr
    assert solved.read_bytes() == sound
