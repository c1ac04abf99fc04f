"""Right work is paid or listed with its cell in view. Ordinary work lists nobody."""

from dataclasses import dataclass, field

import pytest

from classroom import Notebook, grade
from grader.kinds import UPSIDE_DOWN
from regression_grader.gradebook import Gradebook

pytestmark = pytest.mark.slow

SLOPE = "slope(heights, 'MidParent', 'Child')"
RIGHT_SLOPE = "def slope(t, x, y):\n    return np.polyfit(t[x], t[y], 1)[0]"
BLANK_GAP = "height_gap = ..."


@dataclass
class Case:
    """`lost` are the questions left at 0, `kind` is why it is listed, and `work` is in view."""

    notebook: Notebook
    lost: set = field(default_factory=set)
    kind: str = ""
    work: str = ""


def gap(source, kind="", work=None):
    return Case(Notebook(height_gap=source), {"height_gap"}, kind, work or source)


def text_after(notebook, where, text):
    cell = {"cell_type": "markdown", "source": text, "id": "text"}
    notebook.cells.insert(notebook.at(where) + 1, cell)
    return notebook


def twice():
    notebook = Notebook.blank()
    notebook.cells += Notebook().cells
    return notebook


def merged_with_no_checks():
    notebook = Notebook(child_sds="child_sds = r * two").keep(lambda c: "check-" not in c["id"])
    start, end = notebook.at("standard_slope"), notebook.at("intercept") + 1
    code = [cell["source"] for cell in notebook.cells[start:end] if cell["cell_type"] == "code"]
    notebook.cells[start:end] = [{**notebook.cells[start], "source": "\n".join(code)}]
    return notebook


def option_in_bold():
    notebook = Notebook(standard_slope="standard_slope = ...")
    prompt = notebook.cells[notebook.at("standard_slope") - 1]
    prompt["source"] = prompt["source"].replace("3. r", "3. **r** <- mine")
    return notebook


def plots_with_an_absent_package():
    return Notebook().first("import absent as sns").edit("slope", before="sns.plot(parents)\n")


LISTED = {
    "misspelt": gap(f"heigth_gap = 3 * {SLOPE}", "unnamed work"),
    "misspelt_without_ids": Case(
        Notebook(height_gap=f"gap = 3 * {SLOPE}").without_ids(),
        {"height_gap"},
        "unnamed work",
        "gap = 3",
    ),
    "in_a_new_cell": Case(
        Notebook(height_gap=BLANK_GAP).after("height_gap", f"3 * {SLOPE}"),
        {"height_gap"},
        "unnamed work",
        "3 * slope",
    ),
    "printed": gap(f'print(f"Gap: {{3 * {SLOPE}}}")', "unnamed work"),
    "given_to_the_check": Case(
        Notebook(height_gap=BLANK_GAP).edit(
            "check-height_gap", source=f"grader.check(3 * {SLOPE})"
        ),
        {"height_gap"},
        "unnamed work",
        "check(3 * slope",
    ),
    "given_to_the_check_with_its_name": gap(
        f"grader.check('height_gap', 3 * {SLOPE})", "unnamed work"
    ),
    "set_in_the_check": gap(f"grader.check(height_gap=3 * {SLOPE})", "unnamed work"),
    "given_to_the_practice_check": gap(f"practice.check(3 * {SLOPE})", "unnamed work"),
    "choice_given_to_the_check": Case(
        Notebook(standard_slope='grader.check("3")'), {"standard_slope"}, "unnamed work", '"3"'
    ),
    "compared": gap(f"height_gap == 3 * {SLOPE}", "unnamed work"),
    "with_a_colon": gap(f"height_gap: 3 * {SLOPE}", "unnamed work"),
    "with_an_arrow": gap(f"height_gap <- 3 * {SLOPE}", "unnamed work"),
    "called": gap(f"height_gap(3 * {SLOPE})", "unnamed work"),
    "in_curly_brackets": gap(f"height_gap = {{3 * {SLOPE}}}", "unnamed work"),
    "never_called": gap(f"height_gap = lambda: 3 * {SLOPE}", "unnamed work"),
    "added_to_nothing": gap(f"height_gap += 3 * {SLOPE}", "unnamed work"),
    "with_a_dot_in_its_name": gap(f"height.gap = 3 * {SLOPE}", "unnamed work"),
    "choice_as_a_bare_word": Case(
        Notebook(standard_slope="standard_slope = c"), {"standard_slope"}, "unread work", "= c"
    ),
    "return_in_the_next_cell": Case(
        Notebook(slope="def slope(t, x, y):\n    line = np.polyfit(t[x], t[y], 1)").after(
            "slope", "    return line[0]"
        ),
        {"slope"},
        "slip of form",
        "polyfit",
    ),
    "inside_its_docstring": Case(
        Notebook(
            slope='def slope(t, x, y):\n    """return np.polyfit(t[x], t[y], 1)[0]"""\n    ...'
        ),
        {"slope"},
        "unread work",
        "polyfit",
    ),
    "in_a_function": gap(f"def go():\n    height_gap = 3 * {SLOPE}\ngo()", "set inside"),
    "pasted_symbols": gap(f"height_gap = 3 \N{MULTIPLICATION SIGN} {SLOPE}", "slip of form"),
    "with_its_units": gap("height_gap = 1.9121 inches", "answer in words"),
    "below_a_bad_line": gap(f"print(heigths)\nheight_gap = 3 * {SLOPE}", "held up"),
    "own_package": gap(
        "from absent import fit\nm = fit(heights)\nheight_gap = 3 * m", "own machine"
    ),
    "own_processes": gap(
        f"import multiprocessing\nwith multiprocessing.Pool(1):\n    height_gap = 3 * {SLOPE}",
        "own machine",
    ),
    "from_a_deleted_cell": Case(
        Notebook(height_gap="height_gap = 3 * m").edit("height_gap", execution_count=7),
        {"height_gap"},
        "passed when saved",
        "3 * m",
    ),
    "return_at_the_margin": Case(
        Notebook(slope=RIGHT_SLOPE.replace("    ", "")), {"slope"}, "slip of form", "polyfit"
    ),
    "choice_in_a_text_cell": Case(
        text_after(Notebook(standard_slope="standard_slope = ..."), "standard_slope", "Answer: 3"),
        {"standard_slope"},
        "answer in words",
        "Answer: 3",
    ),
    "choice_in_bold": Case(option_in_bold(), {"standard_slope"}, "answer in words", "**r**"),
    "r_in_a_loop": Case(
        Notebook().after("r = correlation", "for r in [0.2, 0.9]:\n    print(r)"),
        {"child_sds"},
        "name changed",
        "for r in",
    ),
    "typed_from_a_wrong_function": Case(
        Notebook(slope=UPSIDE_DOWN, height_gap="height_gap = 3 * 0.16162"),
        {"slope", "height_gap"},
        "typed from a loss",
        "0.16162",
    ),
    "changed_unseen": Case(
        Notebook(child_sds="child_sds = sum(steps)").after(
            "r = correlation", "steps = [r, r]\nalias = steps\nalias.pop()"
        ),
        {"child_sds"},
        "check in doubt",
        "sum(steps)",
    ),
    "second_thoughts": Case(
        Notebook().after("check-no_correlation", "no_correlation = 0"),
        set(),
        "changed later",
        "no_correlation = 0",
    ),
    "the_lab_twice": Case(twice(), set(), "lab twice", "# Lab 3"),
}
UNLISTED = {
    "wrong": gap(f"m = {SLOPE}\nright = 3 * m\nheight_gap = right + 1"),
    "wrong_under_another_name": gap(f"gap = 4 * {SLOPE}"),
    "wrong_given_to_the_check": gap(f"grader.check(4 * {SLOPE})"),
    "wrong_in_curly_brackets": gap(f"height_gap = {{4 * {SLOPE}}}"),
    "wrong_with_a_slip": gap(f"height_gap = (4 * {SLOPE}"),
    "wrong_with_a_typo": gap("height_gap = 3 * slpoe(heights)"),
    "given_up": Case(Notebook(slope="def slope(t, x, y):\n    # No idea.\n    pass"), {"slope"}),
    "half_done": gap(f"m = {SLOPE}\n{BLANK_GAP}  # Ask about this."),
    "blank_beside_scratch": Case(
        Notebook(standard_slope="standard_slope = ...").after(
            "check-standard_slope", "for k in range(4):\n    print(k)", "heights.show(3)", "1 / 0"
        ),
        {"standard_slope"},
    ),
    "wrong_after_a_change_in_place": Case(
        Notebook(child_sds="child_sds = sum(steps)").after(
            "r = correlation", "steps = [r, r]; steps.pop()"
        ),
        {"child_sds"},
    ),
    "follows_through_a_change_in_place": Case(
        Notebook(slope=UPSIDE_DOWN, height_gap=f"height_gap = sum(inches) * {SLOPE}").after(
            "check-slope", "inches = [1, 2, 5]; inches.remove(5)"
        ),
        {"slope"},
    ),
    "follows_through_a_global": Case(
        Notebook(
            slope=UPSIDE_DOWN,
            height_gap="height_gap = rise(3)",
        ).after("check-slope", "def rise(run):\n    return m * run", f"m = {SLOPE}"),
        {"slope"},
    ),
    "merged_with_a_typo": Case(merged_with_no_checks(), {"child_sds"}),
    "draws_with_its_own_package": Case(plots_with_an_absent_package()),
    "reuses_a_built_in": Case(Notebook(child_sds="sum = 2\nchild_sds = sum([r, r])")),
}
CASES = LISTED | UNLISTED


@pytest.fixture(scope="module")
def results(tmp_path_factory):
    hand_ins = {name: case.notebook for name, case in CASES.items()}
    return grade(tmp_path_factory.mktemp("class"), hand_ins)


@pytest.mark.parametrize("name", CASES)
def test_it_is_paid_or_listed_only_where_a_mark_could_change(results, name):
    case, notes = CASES[name], results.notes(name)
    assert set(results.lost(name)) - {"line_or_strip"} == case.lost, notes
    assert results.listed(name) == {case.kind} - {""}, notes


@pytest.mark.parametrize("name", LISTED)
def test_the_work_is_in_view_and_the_note_names_its_question(results, name):
    case = LISTED[name]
    with Gradebook.open(results.out) as book:
        [note] = [note for note in book.grade(name).notes if note.kind == case.kind]
        cells = book.notebook(name)
    assert any(case.work in cells[position].source for position in note.cells)
    assert note.question in case.lost or not case.lost
