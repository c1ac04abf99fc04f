"""The search for copies, on hand-ins whose results are written here, and on a graded class."""

import inspect
import json
from dataclasses import replace
from pathlib import Path
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from accessibility import serious_findings
from classroom import grade
from regression_grader.copying import Kind, compare, compare_hand_ins, in_common, pairs_in, search
from regression_grader.copying.shapes import shape
from regression_grader.course import find_lab
from regression_grader.demo import prose
from regression_grader.demo.notebooks import solutions, synthetic_notebook
from regression_grader.demo.students import own_work
from regression_grader.gradebook import Gradebook
from regression_grader.records import Graded, Status, Student
from regression_grader.reports import summary, write_reports
from regression_labs import regression
from regression_labs.records import Cell, Outcome, Result

LAB = find_lab("03")
HONEST = Path(__file__).with_name("honest_answers.txt").read_text("utf-8").splitlines()[1:]
ODD = (
    "Betting on four siblings is like judging a bakery by one bun, so the line gets my vote. "
    "It can only be sound if giants obey the same straight rule as all the rest of us do."
)
CELL = """kids = heights.sort('MidParent')  # mine
for k in np.arange(0, 900, 150):
    part = kids.take(np.arange(k, k + 150))
    print(k, round(part.column(0).mean(), 1), round(part.column(1).mean(), 1), part.num_rows)"""


def hand_in(key, essay="", added=(), wrong=(), **code):
    """Solved, but for the `code` given. The questions named in `wrong` are."""
    results = [
        Result(q.name, Outcome.TO_MARK, None, essay)
        if q.written
        else Result(
            q.name,
            *((Outcome.WRONG, 0) if q.name in wrong else (Outcome.RIGHT, q.points)),
            code.get(q.name, solutions(LAB)[q.name]),
        )
        for q in LAB.questions
    ]
    cells = (*LAB.cells, *(Cell("code", source, f"new{n}") for n, source in enumerate(added)))
    return Graded(Student(key, key), Status.GRADED, (), tuple(results), cells=cells)


@pytest.fixture
def book(tmp_path):
    with Gradebook.for_lab(tmp_path, LAB) as book:
        yield book


def found(book, *hand_ins, honest=30):
    for graded in *(hand_in(f"s{n}", text) for n, text in enumerate(HONEST[:honest])), *hand_ins:
        book.record(graded, "print")
    compare_hand_ins(LAB, book)
    return {
        (p.first, p.second): {each.kind for each in p.evidence}
        for p in pairs_in(book, book.students())
    }


def test_a_shape_ignores_names_comments_and_spacing_and_nothing_else():
    assert shape("gap = 3*b  # rise") == shape("g = 3 * slope") == ("v0", "=", "3", "*", "v1")
    assert shape("f(a, '#x')") == shape('f(b,"#x")') != shape("f(a, '#y')")
    assert shape("a - b + a") != shape("a - b + b")
    assert shape("np.std(a)") != shape("np.var(a)")


@given(*[st.text("ab 1.'\"#\n(_é") for _ in range(2)])
def test_any_text_has_a_shape_and_is_highlighted_whole(text, other):
    assert "".join(piece for piece, _ in in_common(text, other)) == text
    assert all(shape(text))


@pytest.mark.parametrize("size", [1, 2, 5, 12, 30])
def test_honest_answers_and_right_code_make_no_pair(book, size):
    assert found(book, honest=size) == {}


def test_two_identical_notebooks_are_a_pair_in_a_class_of_two(book):
    pairs = found(book, hand_in("ann", ODD), hand_in("bob", ODD), honest=0)
    assert pairs == {("ann", "bob"): {Kind.WORDING}}


def test_the_labs_own_text_is_no_evidence(book):
    prompt = next(question.prompt for question in LAB.questions if question.written)
    again = [cell.source for cell in LAB.cells if cell.kind == "code"]
    assert found(book, *(hand_in(key, prompt, again) for key in ("ann", "bob"))) == {}


def test_a_disguised_cell_and_rare_wrong_answers_are_evidence(book):
    gap = "b = slope(heights, 'Child', 'Child') / 7\nheight_gap = b ** 3"
    wrong = {
        "height_gap": gap,
        "child_sds": "child_sds = r / 2 + 4",
        "line_prediction": "x = 71 * r",
    }
    disguised = {name: code.replace("b ", "rise ") + "  # ok" for name, code in wrong.items()}
    cell = CELL.replace("kids", "t").replace("# mine", "").replace(", ", ",")
    assert found(
        book,
        *(hand_in("ann", added=[CELL]), hand_in("bob", added=[cell])),
        *(hand_in("cy", wrong=wrong, **wrong), hand_in("di", wrong=wrong, **disguised)),
    ) == {("ann", "bob"): {Kind.ADDED_CELL}, ("cy", "di"): {Kind.WRONG_ANSWER}}


def test_the_librarys_own_text_is_listed_even_for_one_student(book):
    pasted = inspect.getsource(regression.slope)
    classes = inspect.getsource(regression._Line)
    assert found(book, hand_in("ann", slope=pasted), hand_in("bob", added=[classes])) == {
        ("ann", None): {Kind.LIBRARY},
        ("bob", None): {Kind.LIBRARY},
    }


@pytest.mark.parametrize("size", [4, 8])
def test_everyone_in_a_ring_is_in_a_pair(book, size):
    ring = [hand_in(f"ring{n}", prose.reworded(ODD, 0.6, Random(n))) for n in range(size)]
    listed = {key for pair in found(book, *ring) for key in pair}
    assert listed == {graded.student.key for graded in ring}


def test_the_search_changes_no_grade_and_runs_again_only_for_new_work(book, monkeypatch):
    found(book, hand_in("ann", ODD), hand_in("bob", ODD))
    assert {(each.total, each.look_at, each.notes) for each in book.grades()} == {(11, "", ())}
    with monkeypatch.context() as patch:
        patch.delattr(compare, "_pairs")
        compare_hand_ins(LAB, book)
    book.record(hand_in("bob", "The line."), "another print")
    compare_hand_ins(LAB, book)
    assert pairs_in(book, book.students()) == []


def test_the_pairs_weighed_grow_with_the_class_and_not_its_square(book, monkeypatch):
    weighed, weigh = [], search.Search.weigh
    monkeypatch.setattr(search.Search, "weigh", lambda *a: weighed.append(a) or weigh(*a))
    works = (own_work(LAB, solutions(LAB), number) for number in range(100))
    found(book, *(hand_in(w.me, w.typed.get("line_or_strip", "")) for w in works), honest=0)
    assert 0 < len(weighed) <= 300


@pytest.mark.slow
def test_the_report_shows_the_evidence_side_by_side_and_students_see_none(book, browser):
    text = f"{ODD} <img src=x>"
    ann = replace(hand_in("ann", text, [CELL]), student=Student("ann", "<u>Ann</u>"))
    found(book, ann, hand_in("bob", text.replace("bakery", "shop"), [CELL]))
    assert "Unusually alike: 1 pair" in summary(book, write_reports(book, book.directory))
    assert "bob" not in (book.directory / "feedback/ann.html").read_text("utf-8")
    with browser.new_page() as page:
        page.goto((book.directory / "report.html").as_uri())
        assert page.locator("#alike p.lines").first.inner_text() == text
        assert "bakery" not in " ".join(page.locator("mark").all_inner_texts())
        left, right = (side.bounding_box() for side in page.locator("#alike pre").all())
        assert left["y"] == right["y"]
        assert page.locator("img, u").count() == 0
        assert serious_findings(page) == []


@pytest.mark.slow
def test_twenty_disguised_copies_among_250_are_found(tmp_path):
    """The copiers chose classmates whose written answer has at least 20 words."""
    lab, seed = find_lab("06"), "proof"
    [written] = (question.name for question in lab.questions if question.written)
    essays = [own_work(lab, solutions(lab), n, seed).typed.get(written, "") for n in range(250)]
    did_it = [n for n, essay in enumerate(essays) if len(essay.split()) >= 20]
    sources = dict(enumerate(Random(seed).sample(did_it, 20), start=250))
    notebooks = {
        f"s{n}": json.dumps(synthetic_notebook(lab, n, False, seed=seed, copy_of=sources.get(n)))
        for n in range(270)
    }
    results = grade(tmp_path, {key: text.encode() for key, text in notebooks.items()}, lab=lab.name)
    with Gradebook.open(results.out) as book:
        listed = {frozenset((pair.first, pair.second)) for pair in pairs_in(book, book.students())}
    planted = {frozenset((f"s{copier}", f"s{source}")) for copier, source in sources.items()}
    assert len(listed & planted) >= 18
    assert len(listed - planted) <= 2
