"""What `build` makes of a master, and what it refuses."""

import json
import re
import shutil

import nbformat
import pytest

from masters import BIKES, CSV, LONG_FORM, NAME, Course, cell_of
from regression_grader.authoring import build
from regression_grader.authoring.history import alike
from regression_grader.authoring.new import start_master
from regression_grader.course import MASTERS, NOTEBOOKS, PACKAGE, ROOT, TESTS, Lab, all_labs
from regression_grader.errors import UserError
from regression_labs.checks.other_variants import PACKED, passes
from regression_labs.editions import editions
from regression_labs.records import RubricItem
from regression_labs.squeezing import squeeze, unsqueeze


@pytest.fixture
def course(tmp_path):
    return Course(tmp_path)


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    return Course(tmp_path_factory.mktemp("course"), BIKES + LONG_FORM).build()


def test_questions_are_numbered_and_blanked(built):
    blank = built.notebook(blank=True)
    assert cell_of(blank, "ask-gap")["source"].startswith("**Question 1 · `gap`.** How many")
    assert cell_of(blank, "ask-gap")["source"].endswith(r"$\frac{{a}}{b^{{2}}}$.")
    assert cell_of(blank, "story")["source"].endswith("over 25 days.")
    assert cell_of(blank, "answer-gap")["source"] == "gap = ..."
    assert cell_of(blank, "answer-figure")["source"] == "..."
    assert cell_of(blank, "answer-per_hour")["source"] == (
        'def per_hour(rides, hours):\n    """Rides in an hour."""\n    ...'
    )
    assert cell_of(blank, "ask-three")["source"].startswith("**Question 9.**")
    assert f"{NAME}: three is typed as Question 1, and built as 9." in built.remarks


def test_a_rubric_gives_items_with_points(built):
    why = next(question for question in built.lab.questions if question.name == "why")
    assert why.model_answer == "It is outside the data."
    assert why.items == (
        RubricItem("says that it is outside the data.", 1.5),
        RubricItem("is clear.", 0.5),
    )


def opened(path):
    """A file's text, with whatever is packed in it unpacked."""
    text = path.read_text(encoding="utf-8")
    packed = [json.loads(text)["history"]] if path.suffix == ".json" else PACKED.findall(text)
    return text, json.dumps([*map(unsqueeze, packed)])


def test_a_hand_out_shows_no_answer_and_holds_no_closing_one(built):
    files = [path for path in built.lab.notebook.parent.rglob("*.*") if path.suffix != ".csv"]
    readable, packed = ("".join(texts) for texts in zip(*map(opened, files), strict=True))
    assert "34.44" in packed
    for secret in (
        "34.44",
        "5 * slope",
        "work",
        "outside the data",
        "slope alone",
        "own(",
        "Mistake",
    ):
        assert secret not in re.sub(r"[\w+/=]{80,}", "", readable)
    for secret in '"Heat"', "no intercept", "does not fall", "outside the data":
        assert secret not in packed


@pytest.mark.parametrize("lab", all_labs(), ids=lambda lab: lab.name)
def test_a_closing_question_of_the_course_passes_any_answer_in_public(lab):
    public = Lab.read(lab.notebook.parent / "tests")
    for asked in (asked for asked in editions(lab)[-1].questions if asked.stamp):
        assert all(passes(public.test_source(asked.name), {asked.name: n}) for n in (1, 2, 3))
        assert not all(passes(lab.test_source(asked.name), {asked.name: n}) for n in (1, 2, 3))


def test_the_build_repeats_and_notices_what_is_stale(course):
    assert course.build().changes() == {}
    assert (course.root / NOTEBOOKS / NAME / "bikes.csv").read_text() == CSV
    left_over = course.root / NOTEBOOKS / NAME / "tests/gone.py"
    left_over.touch()
    assert course.changes() == {left_over: None}


def test_another_machines_rounding_is_not_a_change():
    one, rounded, other = (f"unpack('{squeeze([x, 'a'])}')" for x in (0.3, 0.1 + 0.2, 0.3001))
    assert alike(one, rounded)
    assert not alike(one, other)


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ("step = 4", "step = 4  # SOLUTION", "outside a solution block"),
        ("step = 4", "step = 4\n#| question: step", "Students would see"),
        ("#| question: hourly", "# | question: hourly", "Students would see"),
        ('#| check\nMistake("sign"', '# check\nMistake("sign"', "under a line `#| check`"),
        ('#| check\nMistake("sign"', '#| checks\nMistake("sign"', "is neither `#| check`"),
        ('Mistake("sign"', 'def test_it(trend): assert trend == 2\nMistake("sign"', "_hidden"),
        ("step = 4", "step = four", "stopped with NameError"),
        ('"bikes.csv"', '"cars.csv"', "Put the file beside the master"),
        ('"bikes.csv"', '"../masters/bikes.csv"', "Students will not have"),
        ("grader = otter.Notebook()", "", "first code cell must set the lab up"),
        ("import Mistake, own", "import own", "Import it from regression_labs.checks"),
        ("#| closing: true\ntrend", "#| closng: true\ntrend", "no setting closng. Try closing"),
        ("#| points: 2\ngap", "#| points: two\ngap", "points"),
        ("question: hourly", "question: hourley", "must set `hourley`"),
        ("question: hourly\nhourly", "question: gap\ngap", "More than one question is called gap"),
        ("question: hourly\nhourly", "question: total\ntotal", "another use for that name"),
        ("--- markdown ask-hourly", "--- raw ask-hourly", "Markdown cell just above"),
        ("--- code hourly", "--- markdown hourly", "Change the cell's type to Code"),
        ("hourly = per_hour(gap, step)", "hourly = ...", "Write the answer"),
        ("hourly = per_hour(gap, step)", "hourly = np.nan", "missing values"),
        ("gives=gap / 5,", "gives=gap,", "would get full marks"),
        ("credit=0.25", "credit=2", "share of the points"),
        ("cases = [(10, 4), (7, 2)]", "", "arguments to try"),
        ("    return rides / hours", "    return str(rides)", "It returns text"),
        ("question: per_hour", "question: per_hour\n#| closing: true", "cannot be a closing"),
        ("trend = 2", "trend = 5", "not one of its options"),
        ("gives=1)", "gives=2)", "number of a wrong option"),
        ("{{heat}}", "some", "must show the student's numbers"),
        ("{{heat}}", "{{round(heat)}}", "same prompt"),
        ("{{heat}}", "{{haet}}", "name 'haet' is not defined"),
        ("assert heat != 20", "assert heat == 20", "no two fair variants"),
        ("--- raw begin\n", "--- code late\nforecast + 1\n--- raw begin\n", "Nothing may build on"),
        ("step = 4", "step = 4\nexplorers.two_lines()", "two_lines has no saved picture"),
        ("--- raw begin\n", "--- markdown begin\n", "Change its type to Raw"),
        ("three = 3  # SOLUTION", "three = 3", "marked # SOLUTION"),
        ("name: three", "name: copied", "never names copied"),
        ("def test_three(three):", "def test_three(three)", "three: line 2 of one of its"),
        ("# HIDDEN\ndef test_three(three):", "def test_three(three):\n    # HIDDEN", "first line"),
        ("assert np.sign", "def test_three(three):\n    assert np.sign", "one name"),
        ("assert np.sign(three)", "assert Form('three')", "all_or_nothing"),
    ],
)
def test_a_slip_that_would_leak_or_misgrade_is_refused(tmp_path, old, new, said):
    with pytest.raises(UserError, match=said):
        Course(tmp_path, BIKES + LONG_FORM).edit(old, new).changes()


def test_a_figure_that_no_longer_follows_from_the_data_is_refused(course):
    course.build().data.write_text(CSV + "31,300,work\n")
    with pytest.raises(UserError, match=r'167\.0 in "An average day has'):
        course.changes()
    assert course.changes(keep_figures=True)
    assert course.edit("167.0", "172.1").changes()


def test_otters_own_list_of_files_is_handed_out(course):
    (course.data.parent / "notes").mkdir()
    (course.data.parent / "notes/terms.txt").write_text("Synthetic.")
    course.text = f"--- raw config\n# ASSIGNMENT CONFIG\nfiles: [notes]{course.text}"
    assert course.build().lab.files == ("bikes.csv", "notes/terms.txt")


@pytest.mark.parametrize("name", ["9", "09", "bikes", f"{NAME}.ipynb"])
def test_one_lab_is_built_by_its_number_or_name(course, name):
    course.changes()
    shutil.copy(next((ROOT / MASTERS).glob("01*")), course.root / MASTERS)
    built = build.changes(course.root, name)
    assert {path.stem for path in built if path.suffix == ".ipynb"} == {NAME}


def test_an_installed_copy_refuses_to_build_its_own_masters():
    with pytest.raises(UserError, match="installed copy"):
        build.changes(PACKAGE / "bundled")


@pytest.mark.slow
def test_a_new_master_builds_as_it_is_and_may_share_names_with_another(tmp_path):
    assert start_master(tmp_path, "8 Ice cream").stem == "08_ice_cream"
    master = start_master(tmp_path, "rivers")
    assert master.stem == "09_rivers"
    nbformat.validate(nbformat.read(master, 4))
    build.write(build.changes(tmp_path, "8"))
    build.rebuild(tmp_path, build.changes(tmp_path))
    assert len(Lab.read(tmp_path / TESTS / master.stem).questions) == 4
    with pytest.raises(UserError, match="There is a lab 09_rivers"):
        start_master(tmp_path, "9_lakes")


@pytest.mark.slow
def test_a_solution_that_fails_its_own_test_is_not_built(tmp_path):
    course = Course(tmp_path, BIKES + LONG_FORM).build()
    sound = course.lab.solved_notebook.read_bytes()
    with pytest.raises(UserError, match="notebook, three is wrong"):
        build.rebuild(tmp_path, course.edit("three = 3  #", "three = 4  #").changes())
    assert course.lab.solved_notebook.read_bytes() == sound


@pytest.mark.slow
def test_the_manuals_five_questions_build(tmp_path):
    master = start_master(tmp_path, "09_bikes")
    (master.parent / "bikes.csv").write_text(CSV)
    manual = (ROOT / "docs/instructors.md").read_text(encoding="utf-8").partition("## Settings")[0]
    kinds = {"python": nbformat.v4.new_code_cell, "markdown": nbformat.v4.new_markdown_cell}
    cells = [
        kinds[k](text) for k, text in re.findall(r"(?s)```(python|markdown)\n(.*?)```", manual)
    ]
    notebook = nbformat.read(master, 4)
    notebook.cells[5:-2] = cells
    nbformat.write(notebook, master)
    build.rebuild(tmp_path, build.changes(tmp_path))
    assert len(Lab.read(tmp_path / TESTS / NAME).questions) == 5


def test_two_digits_that_matched_an_answer_by_chance_do_not_hold_up_its_edit(course):
    course.edit("An average day", "A bike costs 8.6 euros. An average day").build()
    assert course.edit("gap = 5 *", "gap = 6 *").changes()
