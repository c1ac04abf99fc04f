"""A student's own data, from `hand_in` to the grade."""

import io
import json
from zipfile import ZipFile

import pytest

from classroom import Notebook, grade, write_class
from desk import Desk, solved
from regression_grader.distribute.release import release
from regression_grader.grading import gradescope
from regression_grader.run.sandbox.policy import Guard

pytestmark = pytest.mark.slow
LAB = "08_project"
COLUMNS = 'label_x, label_y = "Age", "Price"\ndata = project.complete_rows(table, label_x, label_y)'


def cars(spread=7):
    rows = (f"{n},5;{30 - n // 2 + n * n % spread}.500 €" for n in range(40))
    return "\n".join(["Used cars", "", "Age;Price", *rows]).encode()


def on_cars(path="cars.csv", **answers):
    return Notebook(LAB, table=f"table = project.load({path!r})", data=COLUMNS, **answers)


def zipped(notebook, **files):
    with ZipFile(buffer := io.BytesIO(), "w") as archive:
        archive.writestr(f"{LAB}.ipynb", bytes(notebook))
        for name, data in files.items():
            archive.writestr(f"{name}.csv", data)
    return buffer.getvalue()


TYPED = on_cars(r="r = -0.969701")


@pytest.fixture(scope="module")
def graded(tmp_path_factory):
    folder = tmp_path_factory.mktemp("project")
    wrong_slope = on_cars(line_slope="line_slope = slope(data, label_y, label_x)")
    made_up = "def resampled_slopes(t, x, y, n):\n    return np.random.normal(slope(t, x, y), 9, n)"
    hand_ins = {
        "own.zip": zipped(on_cars(), cars=cars(), other=b"a,b"),
        "drive.zip": zipped(on_cars("C:\\Users\\me\\Cars.csv"), cars=cars()),
        "renamed.zip": zipped(on_cars(), **{"cars-1": cars()}),
        "slip.zip": zipped(wrong_slope, cars=cars()),
        "made_up.zip": zipped(on_cars(resampled_slopes=made_up), cars=cars()),
        "typed.zip": zipped(TYPED, cars=cars()),
        "no_data": on_cars(fitted_share="fitted_share = ..."),
        "damaged.zip": zipped(on_cars(), cars=b"\xff\x00"),
        "penguins": Notebook(LAB, two_intervals="while True:\n    pass"),
        "blank": Notebook.blank(LAB),
    }
    return folder, grade(folder, hand_ins, lab=LAB)


@pytest.mark.parametrize("student", ["own", "drive", "renamed", "typed", "penguins"])
def test_right_answers_on_any_table_earn_every_mark(graded, student):
    _, results = graded
    outcomes = [row["outcome"] for row in results.questions[student].values()]
    assert (outcomes.count("right"), outcomes.count("to mark")) == (12, 4)
    assert results.listed(student) == set()
    assert "Cell" not in results.notes(student), "A cell that only a marker needs is not run."


def test_a_slip_costs_only_its_own_marks(graded):
    _, results = graded
    assert results.lost("slip") == {"line_slope": "wrong"}
    assert results.questions["slip"]["line_slope"]["mistake"] == "labels swapped"
    assert results.questions["slip"]["high_prediction"]["outcome"] == "follow-through"
    assert results.lost("made_up") == {"resampled_slopes": "wrong"}


def test_a_hand_in_without_its_data_is_listed_and_waits_for_a_marker(graded):
    _, results = graded
    assert results.listed("no_data") == results.listed("damaged") == {"no data"}
    assert "`cars.csv` is missing" in results.notes("no_data")
    assert results.lost("no_data") == {"fitted_share": "not attempted"}
    outcomes = {name: row["outcome"] for name, row in results.questions["no_data"].items()}
    assert (outcomes["r"], outcomes["resampled_slopes"]) == ("to mark", "right")
    assert (results.grades["blank"]["total"], results.notes("blank")) == ("0", "")


def test_a_changed_data_file_is_graded_again(graded):
    folder, _ = graded
    again = grade(folder, {"typed.zip": zipped(TYPED, cars=cars(spread=11))}, lab=LAB)
    assert again.lost("typed") == {"r": "wrong"}


def test_gradescope_takes_the_data_and_gives_no_zero_without_it(tmp_path):
    for folder in "source", "results":
        (tmp_path / folder).mkdir()
    (tmp_path / "source/lab").write_text(LAB)

    def submit(files):
        write_class(tmp_path / "submission", files)
        gradescope.main(tmp_path, Guard.NONE)
        results = json.loads((tmp_path / "results/results.json").read_text())
        marks = [test for test in results["tests"] if test["max_score"]]
        assert all(test["score"] == test["max_score"] for test in marks)
        return len(marks), results["output"]

    marked, output = submit({"project": on_cars()})
    assert marked == 4
    assert "`cars.csv` is missing" in output
    assert submit({"cars.csv": cars()})[0] == 12


@pytest.mark.parametrize("editor", ["lab", "colab"])
def test_the_zip_carries_the_file_that_the_notebook_names_and_no_other(tmp_path, editor):
    release(tmp_path / "labs", False)
    folder = tmp_path / "labs" / LAB
    (tmp_path / "cars.csv").write_bytes(cars())
    (folder / "private.csv").write_text("a,b")
    (downloads := tmp_path / "downloads").mkdir()
    colab = {"COLAB_NOTEBOOK": str(tmp_path / "colab.json"), "COLAB_DOWNLOADS": str(downloads)}
    with Desk(folder / f"{LAB}.ipynb", editor, colab if editor == "colab" else {}) as desk:
        solved(desk)
        desk.cell("table")["source"] = f"table = project.load({str(tmp_path / 'cars.csv')!r})"
        desk.cell("data")["source"] = COLUMNS
        *_, last = desk.run_all().values()
        assert "No question is still open." in last
        with ZipFile((downloads if editor == "colab" else folder) / f"{LAB}.zip") as archive:
            assert archive.namelist() == [f"{LAB}.ipynb", "cars.csv"]
            assert archive.read("cars.csv") == cars()
            assert json.loads(archive.read(f"{LAB}.ipynb"))["cells"]
        (tmp_path / "cars.csv").unlink()
        assert "The data file `cars.csv` is missing" in desk.run("hand_in(grader)")
