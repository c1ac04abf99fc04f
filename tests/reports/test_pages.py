from dataclasses import replace

import pytest

from gradebook.sample_class import SLOPE, TALL, WHY, give, hand_in, lab
from regression_grader.gradebook import Gradebook
from regression_grader.records import Graded, Status, Student
from regression_grader.reports import write_reports
from regression_labs.records import Note, Outcome, Result

MARKUP = "</pre></title><script>document.title = 'ran'</script><img src=x> `<u>`"


@pytest.fixture
def book(tmp_path):
    prompt = "Write `slope`. <u>Raw</u> ![plot](plot.png)"
    with Gradebook.for_lab(tmp_path, lab(replace(SLOPE, prompt=prompt), TALL, WHY)) as book:
        yield book


@pytest.fixture
def show(browser, book):
    page = browser.new_page()

    def show(name):
        write_reports(book, book.directory)
        page.goto((book.directory / name).as_uri())
        assert page.locator("script, img, link, iframe, u").count() == 0
        return page

    yield show
    page.close()


def test_feedback_tells_a_student_everything_but_the_solution(book, show):
    book.record(hand_in("ann", name="Ann Sample", notes=(Note("Cell 3 was skipped."),)), "print")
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
    for unwanted in ["MODEL", "RUBRIC", "not final"]:
        assert unwanted not in page.content()


def test_a_hand_in_with_no_grade_shows_no_score_and_none_of_our_faults(book, show):
    book.record(Graded(Student("ann", "ann"), Status.UNREADABLE, (Note("It is a PDF."),)), "")
    book.record(Graded(Student("bob", "bob"), Status.GRADER_ERROR, (Note("hidden_case"),)), "")
    page = show("feedback/ann.html")
    assert "It is a PDF." in page.inner_text("main")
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
    assert page.locator(".answer").all_inner_texts()[::2] == [MARKUP, MARKUP]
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
