"""What is noted when a notebook was not asked what today's lab asks of its last `me`."""

import json
import tarfile
from pathlib import Path

from classroom import Notebook
from regression_grader.course import find_lab
from regression_labs.asking import wording
from regression_labs.checks.other_variants import passes
from regression_labs.handed import as_handed
from regression_labs.judge.rules.other_wording import on_todays_lab
from regression_labs.reading import cells_of
from regression_labs.records import Outcome, Result

LAB, CHOICE = find_lab("03"), "no_correlation"


def notes_on(notebook, **wrong):
    handed = as_handed(LAB, cells_of(notebook))
    results = [
        Result(q.name, Outcome.WRONG, 0, value=str(wrong[q.name]))
        if q.name in wrong
        else Result(q.name, Outcome.RIGHT, q.points)
        for q in handed.lab.questions
    ]
    notes = on_todays_lab(handed, results, (), hidden=True)[1]
    return [(note.kind, note.attention) for note in notes]


def right_option(me):
    [asked] = [each for each in as_handed(LAB, LAB.cells).asked if each.name == CHOICE]
    variant = wording(LAB, asked.stamp).variant(me)
    return next(n for n in range(1, 9) if passes(LAB.test_source(CHOICE), {CHOICE: n}, variant))


def test_an_answer_for_an_earlier_me_is_listed_even_with_no_saved_output():
    later = next(me for me in "bcdefgh" if right_option(me) != right_option("ann"))
    notebook = Notebook().edit("me", source='me = "ann"').after(CHOICE, f'me = "{later}"').json
    assert notes_on(notebook, no_correlation=right_option("ann")) == [("me changed", True)]
    neither = min({1, 2, 3} - {right_option("ann"), right_option(later)})
    assert ("me changed", True) not in notes_on(notebook, no_correlation=neither)


def test_an_earlier_edition_is_noted_but_lists_nobody():
    with tarfile.open(Path(__file__).parents[1] / "released/f76b51c.tar.xz") as stored:
        old = json.load(stored.extractfile(f"{LAB.name}/hand-ins/solved.ipynb"))
    assert notes_on(old) == [("earlier edition", False)]
    assert notes_on(Notebook().edit("me", source='me = "ann"').json) == []
