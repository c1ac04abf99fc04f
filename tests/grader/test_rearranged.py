"""Answers in odd places, names put to other uses, and grades that a person should look at."""

import pytest

from classroom import Notebook, grade
from grader.kinds import REUSE, UPSIDE_DOWN, Kind

pytestmark = pytest.mark.slow

SLOPE = "slope(heights, 'MidParent', 'Child')"
INTERCEPT = "intercept(heights, 'MidParent', 'Child')"
WRONG_SLOPE = {"slope": "wrong"}


def source(notebook, where):
    return notebook.cells[notebook.at(where)]["source"]


RIGHT, BLANK = source(Notebook(), "slope"), source(Notebook.blank(), "slope")


def inserted(notebook, before, text, kind="code"):
    notebook.cells.insert(notebook.at(before), {"cell_type": kind, "source": text, "id": "new"})
    return notebook


def merged(notebook, first, last):
    start, end = notebook.at(first), notebook.at(last) + 1
    code = [cell["source"] for cell in notebook.cells[start:end] if cell["cell_type"] == "code"]
    notebook.cells[start:end] = [{**notebook.cells[start], "source": "\n\n".join(code)}]
    return notebook


def seen_to_pass(notebook, name):
    shown = {"text/plain": [f"{name} results: All test cases passed!"]}
    return notebook.edit(
        f"check-{name}", outputs=[{"output_type": "execute_result", "data": shown}]
    )


def unanswered():
    return Notebook(child_sds="child_sds = ...")


LAB_03 = {
    "above_the_blank": Kind(
        inserted(unanswered(), "child_sds", "child_sds = 2 * r"), note="skipped `child_sds = ...`"
    ),
    "function_above_the_blank": Kind(inserted(Notebook(slope=BLANK), "slope", RIGHT)),
    "blank_copy_below": Kind(Notebook().after("slope", BLANK), note="skipped `def slope: ...`"),
    "dots_kept_and_follows_through": Kind(
        Notebook(slope=UPSIDE_DOWN).edit("height_gap", after="\nheight_gap = ..."), WRONG_SLOPE
    ),
    "blank_after_the_librarys": Kind(
        Notebook(slope=BLANK).first("from regression_labs import *"), {"slope": "not attempted"}
    ),
    "in_a_new_text_cell": Kind(
        inserted(unanswered(), "check-child_sds", "```python\nchild_sds = 2 * r\n```", "markdown"),
        note="run as code",
    ),
    "made_text_without_ids": Kind(
        Notebook().edit("slope", cell_type="markdown").without_ids(), note="run as code"
    ),
    "merged_with_an_error": Kind(
        merged(Notebook(child_sds="child_sds = 2 * R"), "child_sds", "check-intercept"),
        {"child_sds": "error"},
        "stopped with `NameError",
    ),
    "merged_with_a_blank": Kind(
        merged(Notebook(slope=BLANK), "slope", "check-intercept_meaning"),
        {"slope": "not attempted"},
    ),
    "tried_above_its_def": Kind(
        Notebook().edit("slope", before=f"print({SLOPE})\n"), note="other lines were still run"
    ),
    "timed": Kind(
        Notebook(slope=UPSIDE_DOWN)
        .edit("height_gap", before="%time ")
        .edit("line_prediction", before="%%time\n")
        .edit("mother_to_child", before="%%capture\n"),
        WRONG_SLOPE,
    ),
    "wrong_slope_reused": Kind(
        Notebook(slope=UPSIDE_DOWN, height_gap=f"{REUSE}\nheight_gap = 3 * slope"), WRONG_SLOPE
    ),
    "wrong_slope_and_both_reused": Kind(
        Notebook(
            slope=UPSIDE_DOWN,
            line_prediction=f"{REUSE}\nintercept = {INTERCEPT}\n"
            "line_prediction = slope * 70.48 + intercept",
        ),
        WRONG_SLOPE,
    ),
    "reused_in_a_wrong_formula": Kind(
        Notebook(slope=UPSIDE_DOWN, height_gap=f"{REUSE}\nheight_gap = 3 / slope"),
        WRONG_SLOPE | {"height_gap": "wrong"},
    ),
    "reused_for_a_wrong_number": Kind(
        Notebook(height_gap="slope = 0.5\nheight_gap = 3 * slope"), {"height_gap": "wrong"}
    ),
    "value_was_a_function_first": Kind(
        Notebook(height_gap=f"def height_gap():\n    return 3 * {SLOPE}\nheight_gap = height_gap()")
    ),
    "mended_below_the_check": Kind(
        Notebook(slope=UPSIDE_DOWN).after("check-slope", RIGHT),
        WRONG_SLOPE,
        "would pass as Cell",
    ),
    "misspelt": Kind(
        Notebook(child_sds="child_sd = 2 * r"),
        {"child_sds": "not attempted"},
        "not under that name",
    ),
    "given_number_changed": Kind(
        Notebook().after("r = correlation", "r = 0.6"), {"child_sds": "wrong"}, "the lab's `r`"
    ),
    "given_table_changed": Kind(
        Notebook().after("check-intercept", "heights.relabel('Child', 'Kid')"),
        {"line_prediction": "error"},
        "the lab's `heights`",
    ),
    "passed_when_saved": Kind(
        seen_to_pass(Notebook(child_sds="child_sds = deleted * r"), "child_sds"),
        {"child_sds": "error"},
        "saved output",
    ),
    "only_its_form_passed": Kind(
        seen_to_pass(Notebook(no_correlation="no_correlation = 1"), "no_correlation"),
        {"no_correlation": "wrong"},
    ),
    "blank_with_a_comment": Kind(
        Notebook(child_sds="# No idea.\nchild_sds = ...  # Ask."), {"child_sds": "not attempted"}
    ),
    "a_number_for_a_function": Kind(
        Notebook(slope="slope = r * np.std(children) / np.std(parents)"), WRONG_SLOPE
    ),
    "postponed_annotations": Kind(
        Notebook(slope="from __future__ import annotations\n" + RIGHT.replace("(t,", "(t: Tbl,", 1))
    ),
}
LAB_02 = {
    "numpy_raises": Kind(Notebook("02").first("np.seterr(all='raise')")),
    "spoils_a_right_earlier_answer": Kind(
        Notebook("02").edit("tall_strip_inches", before="tall_strip_sds = 1.5\n"),
        {"tall_strip_inches": "wrong"},
    ),
    "repeats_a_wrong_earlier_answer": Kind(
        Notebook("02", half_width_sds="half_width_sds = 0.5").edit(
            "tall_strip_sds", before="half_width_sds = 0.5\n"
        ),
        {"half_width_sds": "wrong"},
    ),
}
KINDS = LAB_03 | LAB_02
DOUBTFUL = {
    "spoils_a_right_earlier_answer",
    "in_a_new_text_cell",
    "made_text_without_ids",
    "mended_below_the_check",
    "misspelt",
    "given_number_changed",
    "given_table_changed",
    "passed_when_saved",
}


@pytest.fixture(scope="module")
def results(tmp_path_factory):
    found = {}
    for lab, kinds in ("03", LAB_03), ("02", LAB_02):
        hand_ins = {name: kind.hand_in for name, kind in kinds.items()}
        found |= dict.fromkeys(kinds, grade(tmp_path_factory.mktemp(lab), hand_ins, lab=lab))
    return found


@pytest.mark.parametrize("name", KINDS)
def test_each_kind_gets_what_a_careful_person_would_give(results, name):
    notes = results[name].notes(name)
    assert results[name].lost(name) == KINDS[name].lost, notes
    assert KINDS[name].note in notes
    assert bool(results[name].listed(name)) == (name in DOUBTFUL), notes
