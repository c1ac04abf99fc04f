from base64 import b64encode
from dataclasses import replace

import pytest

from accessibility import serious_findings
from gradebook.sample_class import SLOPE, TALL, WHY, give, hand_in, lab
from regression_grader.gradebook import Gradebook, Marker
from regression_grader.records import Attempt, Graded, Status, Student
from regression_grader.reports import write_reports
from regression_labs.records import Note, Outcome, Picture, Result, RubricItem

MARKUP = "</pre></title><script>document.title = 'ran'</script><img src=x> `<u>`"
SKIPPED = Note("Cell 3 held a magic.", for_student="Cell 3 was skipped.")
PDF = Note("It is a PDF. Ask for the .ipynb file.", for_student="It is a PDF.")
DOT = Picture(
    "image/svg+xml",
    b64encode(b"<svg xmlns='http://www.w3.org/2000/svg' width='900' height='9'/>").decode(),
)
ITEMS = RubricItem("Names $r$.", 1), RubricItem("UNMET: says that it is below 1.", 2)

pytestmark = pytest.mark.slow


@pytest.fixture
def book(tmp_path):
    prompt = "Write `slope`. <u>Raw</u> ![plot](plot.png)"
    directions = "A person marks this one. Double-click the cell below to type your answer."
    why = replace(WHY, prompt=f"{WHY.prompt}\n\n{directions}", items=ITEMS)
    with Gradebook.for_lab(tmp_path, lab(replace(SLOPE, prompt=prompt), TALL, why)) as book:
        yield book


@pytest.fixture
def show(browser, book):
    page = browser.new_page()

    def show(name):
        write_reports(book, book.directory)
        page.goto((book.directory / name).as_uri())
        assert page.locator("script, img:not([src^='data:']), link, iframe, u").count() == 0
        return page

    yield show
    page.close()


def tick(book, key, items, points=None, comment=""):
    score = book.grade(key).score("why_flatter")
    ids = [score.rubric[n].id for n in items]
    Marker(book, "Tia").mark("why_flatter", {key: score.version}, points, comment, ids)


def with_result(graded, place, **fields):
    results = list(graded.results)
    results[place] = replace(results[place], **fields)
    return replace(graded, results=tuple(results))


def test_feedback_tells_a_student_everything_but_the_solution(book, show):
    book.record(hand_in("ann", name="Ann Sample", notes=(SKIPPED,)), "print")
    assert "not final" in show("feedback/ann.html").inner_text("main")
    give(book, "ann", "why_flatter", 2.5, "Say how small.")
    page = show("feedback/ann.html")
    assert page.inner_text("#total") == "3.5 / 6"
    for expected in ["def slope(t, x, y)", "Your slope predicts x from y.", "Which SD goes"]:
        assert expected in page.inner_text("#q1")
    assert page.inner_text("#q2 strong") == "tall"
    for expected in ["Because r is small.", "Say how small.", "2.5 / 3"]:
        assert expected in page.inner_text("#q3")
    assert "Cell 3 was skipped." in page.inner_text("main")
    for unwanted in ["MODEL", "RUBRIC", "not final", "Double-click", "held a magic"]:
        assert unwanted not in page.content()


def test_a_hand_in_with_no_grade_shows_no_score_and_none_of_our_faults(book, show):
    book.record(Graded(Student("ann", "ann"), Status.UNREADABLE, (PDF,)), "")
    book.record(Graded(Student("bob", "bob"), Status.GRADER_ERROR, (Note("hidden_case"),)), "")
    page = show("feedback/ann.html")
    assert "It is a PDF." in page.inner_text("main")
    assert "Ask for the" not in page.content()
    assert page.locator("#total").count() == 0
    assert "hidden_case" not in show("feedback/bob.html").content()
    assert "hidden_case" in show("report.html").inner_text("#attention")


def test_names_answers_and_messages_stay_text(book, show):
    graded = hand_in(MARKUP, essay=MARKUP, notes=(Note(MARKUP, attention=True),))
    wrong = Result("slope", Outcome.WRONG, 0, *[MARKUP] * 4)
    book.record(replace(graded, results=(wrong, *graded.results[1:])), "print")
    give(book, MARKUP, "why_flatter", 1, MARKUP)
    page = show("report.html")
    assert MARKUP in page.inner_text("#mistakes")
    page.click("#attention a")
    assert page.inner_text("h1") == f"Feedback for {MARKUP}"
    assert page.locator(".answer").all_inner_texts()[::2] == [MARKUP, MARKUP.replace("`", "")]
    assert page.locator("script, img, u").count() == 0


def test_the_report_counts_the_class(book, show):
    for key in ["ann", "bob", "cy", "di"]:
        book.record(hand_in(key, right=key == "di"), "print")
    book.record(Graded(Student("eve", "Eve Sample"), Status.WRONG_LAB, (Note("Lab 4."),)), "")
    give(book, "cy", "slope", 2, "The check was too strict.")
    give(book, "di", "why_flatter", 3)
    page = show("report.html")
    assert page.locator(".figures b").all_inner_texts() == ["4", "2 / 6", "3", "1"]
    assert page.locator("#teach h3").all_inner_texts() == ["slope"]
    assert "50% of the points" in page.inner_text("#teach")
    bars = [bar.split()[:-1] for bar in page.locator(".histogram > div").all_inner_texts()]
    assert bars == [[], ["2"], [], ["1"], [], [], ["1"]]
    shares = [bar.split() for bar in page.locator(".shares").all_inner_texts()]
    assert shares == [["2", "2"], ["4"], ["1", "3"]]
    count, mistake, hint = page.locator("#mistakes td").all_inner_texts()
    assert (count.strip(), mistake.splitlines()[0]) == ("2", "SD ratio upside down")
    assert "Which SD goes on top?" in hint
    assert "Eve Sample" in page.inner_text("#attention")


def test_unrecognised_answers_do_not_pass_for_the_commonest_mistake(book, show):
    book.record(hand_in("ann"), "print")
    for graded in map(hand_in, ["bob", "cy"]):
        unrecognised = replace(graded.results[0], mistake="")
        book.record(replace(graded, results=(unrecognised, *graded.results[1:])), "print")
    page = show("report.html")
    assert page.locator("#mistakes td b").all_inner_texts() == ["1", "2"]
    assert "SD ratio upside down, by 1 student" in page.inner_text("#teach")
    assert "2 wrong answers fitted no known mistake" in page.inner_text("#teach")


def test_the_report_copes_with_no_class_a_blank_class_and_a_perfect_one(book, show):
    assert "None needs a person" in show("report.html").inner_text("main")
    book.record(hand_in("ann", essay="", right=True), "print")
    assert "1 student did not attempt it" in show("report.html").inner_text("#teach")
    give(book, "ann", "why_flatter", 3)
    assert "Nothing stands out" in show("report.html").inner_text("#teach")


def test_feedback_shows_a_students_own_prompt_pictures_items_and_adjustments(book, show):
    graded = with_result(hand_in("ann"), 0, points=0.5, prompt=r"Find $\frac{58}{2}$.")
    graded = with_result(graded, 2, pictures=(DOT,))
    book.record(replace(graded, attempt=Attempt("first", 1, ("bobs_lab.ipynb",))), "")
    book.record(replace(hand_in("ann", essay="Later."), attempt=Attempt("second", 2)), "")
    assert "attempt 2 of your 2" in show("feedback/ann.html").inner_text("#attempt")
    Marker(book, "Tia").choose("ann", "first")
    tick(book, "ann", [0], 1.5)
    Marker(book, "Tia").adjust("ann", -1, "Two days late.")
    page = show("feedback/ann.html")
    assert "attempt 1 of your 2, which your TA chose" in page.inner_text("#attempt")
    assert page.locator("#q1 mfrac mn").all_text_contents() == ["58", "2"]
    assert "Part marks" in page.inner_text("#q1")
    assert page.locator("#q3 .points b").all_inner_texts() == ["+1", "+0.5"]
    assert page.locator("#q3 img").evaluate("image => image.naturalWidth") == 900
    assert page.locator("#adjustments b").all_inner_texts() == ["3", "\N{MINUS SIGN}1"]
    assert page.inner_text("main").count("Two days late.") == 1
    assert page.inner_text("#total") == "2 / 6"
    for unwanted in ["UNMET", "Tia", "bobs_lab", "Later."]:
        assert unwanted not in page.content()
    assert_usable(page)


def assert_usable(page):
    for width in 1280, 320:
        page.set_viewport_size({"width": width, "height": 700})
        assert page.evaluate("document.documentElement.scrollWidth") <= width
        assert serious_findings(page) == []


def test_an_override_withdraws_what_the_grader_said_of_its_own_mark(book, show):
    note = Note("Look.", kind="unread work", question="slope", for_student="It got no marks.")
    blank = {"outcome": Outcome.NOT_ATTEMPTED, "problem": "It is still blank."}
    book.record(with_result(hand_in("ann", notes=(note,)), 0, **blank), "")
    assert "It got no marks." in show("feedback/ann.html").inner_text("#q1")
    give(book, "ann", "slope", 1, "Found in your last cell.")
    page = show("feedback/ann.html")
    assert "Found in your last cell." in page.inner_text("#q1")
    assert "no marks" not in page.content()
    assert "still blank" not in page.content()


def test_an_excused_student_has_no_total_and_is_not_counted(book, show):
    book.record(hand_in("ann"), "")
    book.record(hand_in("bob", right=True), "")
    Marker(book, "Tia").excuse("ann", "Note from the dean.")
    page = show("feedback/ann.html")
    assert "You are excused" in page.inner_text("main")
    assert page.locator("#total").count() == 0
    assert "dean" not in page.content()
    assert "1 graded, of 2, with 1 excused" in " ".join(
        show("report.html").inner_text(".figures").split()
    )


def test_a_blank_that_is_overridden_to_zero_is_not_wrong(book, show):
    book.record(with_result(hand_in("ann"), 0, outcome=Outcome.NOT_ATTEMPTED, mistake=""), "")
    give(book, "ann", "slope", 0, "Nothing here.")
    page = show("report.html")
    assert "Wrong" not in page.inner_text("#questions")
    assert page.locator("#mistakes").count() == 0


def test_what_to_teach_again_has_the_question_the_hint_and_the_markers_findings(book, show):
    for key in ["ann", "bob", "cy", "di", "eve"]:
        book.record(hand_in(key, notes=(Note("Look at the last cell.", True),)), "")
    tick(book, "ann", [0], comment="Say how small.")
    tick(book, "bob", [0], comment="Say  how small.")
    tick(book, "cy", [0, 1], comment="Well put.")
    tick(book, "di", [], 0)
    tick(book, "eve", [], 2)
    page = show("report.html")
    slope, why = (" ".join(text.split()) for text in page.locator(".lesson").all_inner_texts())
    assert "Write slope." in slope
    assert "Which SD goes on top?" in slope
    for expected in ["flatter than the SD", "3 of 4 Names", "1 of 4 UNMET", "2 times Say how"]:
        assert expected in why
    assert "Well put" not in why
    assert "Double-click" not in why
    assert_usable(page)


def test_the_report_of_a_class_with_every_category_is_readable(book, show):
    """axe judges the contrast of no text of one character, so each count has two."""
    results = [(outcome, 0) for outcome in (Outcome.WRONG, Outcome.ERROR, Outcome.NOT_ATTEMPTED)]
    results += [(Outcome.WRONG, 1), (Outcome.RIGHT, 2), (Outcome.FOLLOW_THROUGH, 2)]
    for number, (outcome, points) in enumerate(results * 10):
        book.record(with_result(hand_in(f"s{number}"), 0, outcome=outcome, points=points), "")
    page = show("report.html")
    assert page.locator(".shares").first.inner_text().split() == ["10"] * 6
    assert_usable(page)
