import shutil
from contextlib import contextmanager

import nbformat
import pytest

from classroom import ENVIRONMENT, run
from regression_grader.authoring import build
from regression_grader.course import MASTERS, PACKAGE, ROOT, SOLUTIONS, TESTS
from regression_grader.errors import UserError

LAB = "03_regression_line"


@pytest.fixture
def root(tmp_path):
    (tmp_path / MASTERS).mkdir(parents=True)
    shutil.copy(ROOT / MASTERS / f"{LAB}.ipynb", tmp_path / MASTERS)
    return tmp_path


@contextmanager
def cell_with(root, text):
    path = root / MASTERS / f"{LAB}.ipynb"
    master = nbformat.read(path, as_version=4)
    yield next(cell for cell in master.cells if text in cell.source)
    nbformat.write(master, path)


def edit(root, old, new):
    with cell_with(root, old) as cell:
        cell.source = cell.source.replace(old, new)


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
        ("name: child_sds", "name: copied", "never names copied"),
        ("def test_child_sds(env):", "def test_child_sds(env)", "child_sds: line 1 of one of its"),
        ("**Rubric**", "Marks", "Rubric"),
    ],
)
def test_a_slip_that_would_leak_or_misgrade_is_refused(root, old, new, said):
    edit(root, old, new)
    with pytest.raises(UserError, match=said):
        build.changes(root)


@pytest.mark.parametrize("boundary", ["# BEGIN QUESTION", "# BEGIN SOLUTION", "# END TESTS"])
def test_a_boundary_that_is_not_a_raw_cell_is_refused(root, boundary):
    with cell_with(root, boundary) as cell:
        cell.cell_type = "markdown"
    with pytest.raises(UserError, match="Change its type to Raw"):
        build.changes(root)


def test_an_explorer_saved_without_its_picture_is_refused(root):
    with cell_with(root, "explorers.two_lines()") as cell:
        cell.outputs = []
    with pytest.raises(UserError, match="two_lines has no saved picture"):
        build.changes(root)


@pytest.mark.filterwarnings("ignore:Non-unique cell id")
@pytest.mark.parametrize("taken", ["standard_slope", "metric_slope"])
def test_a_name_used_in_this_lab_or_in_one_not_being_built_is_refused(root, taken):
    shutil.copytree(ROOT / TESTS, root / TESTS)
    master = root / MASTERS / f"{LAB}.ipynb"
    master.write_bytes(master.read_bytes().replace(b"child_sds", taken.encode()))
    with pytest.raises(UserError, match=f"More than one question is called {taken}"):
        build.changes(root, "03")


@pytest.mark.parametrize("name", ["03", "regression_line", f"{LAB}.ipynb"])
def test_one_lab_is_built_by_its_number_or_name(root, name):
    shutil.copy(ROOT / MASTERS / "01_standard_units.ipynb", root / MASTERS)
    built = build.changes(root, name)
    assert {path.stem for path in built if path.suffix == ".ipynb"} == {LAB}


def test_an_installed_copy_refuses_to_build_its_own_masters():
    with pytest.raises(UserError, match="installed copy"):
        build.changes(PACKAGE / "bundled")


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
