from base64 import b64encode
from dataclasses import replace

import pytest
from playwright.sync_api import expect

from accessibility import serious_findings
from gradebook.sample_class import give, hand_in, lab, with_answer
from marking.pressing import find, points, press
from regression_grader.gradebook import Gradebook
from regression_labs.records import Outcome, Picture, Question, Result

MARKUP = "<script>document.title = 'ran'</script><img src=x>"

HOLD_REQUESTS = """() => {
  const [send, released] = [fetch, new Promise((resolve) => (window.release = resolve))];
  window.fetch = (...request) => released.then(() => send(...request));
}"""

pytestmark = pytest.mark.slow


def test_a_question_is_marked_by_keyboard_with_names_hidden(page, book):
    expect(page.locator("#count")).to_have_text("0 of 3 marked, 1 blank")
    expect(page.locator("#rubric li")).to_have_count(2)
    expect(page.locator("#model")).to_contain_text("MODEL")
    assert "Sample" not in page.content()
    for _ in range(2):
        if page.inner_text("#answer").startswith("Twin"):
            expect(page.locator("#same")).to_have_text("2 identical answers")
            press(page, ("1.5",), "c", ("Just 1 more point.",), "Enter")
        else:
            press(page, "3", "Enter")
    expect(page.locator("#done")).to_contain_text("Press m for the 1 hand-in to look at")
    assert points(book) == [1.5, 1.5, 3, 0]
    assert book.grade("bob_key").score("why_flatter").comment == "Just 1 more point."


def test_identical_answers_can_be_marked_apart_and_a_mark_undone(page, book):
    press(page, "g")
    find(page, "twin")
    press(page, "2", "c", ("Good.",), "Enter")
    expect(page.locator("#same")).to_have_text("Same as 1 other, marked 2")
    press(page, "r", "1", "Enter")
    assert sorted(points(book)[:2]) == [1, 2]
    assert {book.grade(k).score("why_flatter").comment for k in ("ann_key", "bob_key")} == {"Good."}
    press(page, "Control+z")
    assert set(points(book)[:2]) == {None, 2}


def test_one_students_automatic_mark_is_overridden_with_a_reason_and_restored(page, book):
    press(page, "]", "n")
    find(page, "bob")
    expect(page.locator("#verdict")).to_contain_text("The check gave 0 / 2: wrong. Your slope")
    press(page, "2", "Enter")
    expect(page.locator("#status")).to_contain_text(
        "Not saved. An override of slope needs a reason"
    )
    press(page, ("The check was too strict.",), "Enter")
    assert points(book, "slope") == [0, 2, 0, 0]
    press(page, "Control+z")
    assert points(book, "slope") == [0, 0, 0, 0]


def test_typed_points_are_neither_dropped_nor_carried_to_another_answer(page, book):
    first = page.inner_text("#answer")
    press(page, "9", "Enter")
    expect(page.locator("#status")).to_contain_text("Give a number from 0 to 3")
    press(page, "2", "j", "]", "g")
    expect(page.locator("#status")).to_contain_text("Not saved yet")
    assert (page.inner_text("#answer"), page.input_value("#points")) == (first, "2")
    press(page, "Escape", "j", "Enter")
    assert page.inner_text("#answer") != first
    assert points(book) == [None, None, None, 0]


def test_a_double_click_marks_one_answer_only(page):
    page.click("#quick button[value='3']")
    page.dblclick("#save", delay=150)
    press(page)
    expect(page.locator("#list .FULL")).to_have_count(1)


def test_an_answer_that_changes_under_the_page_is_shown_again_unmarked(page, book):
    find(page, "lone")
    give(book, "cy_key", "why_flatter", 1, MARKUP)
    book.record(hand_in("cy_key", f"Lone again. {MARKUP}", name=MARKUP), "second")
    press(page, "3", "c", ("Kept.",), "Enter")
    expect(page.locator("#status")).to_contain_text("Not saved. This answer to why_flatter")
    assert points(book)[2] is None
    assert (page.input_value("#points"), page.input_value("#comment")) == ("", "Kept.")
    press(page, "Escape", "n")
    expect(page.locator("#answer")).to_have_text(f"Lone again. {MARKUP}")
    expect(page.locator("#who")).to_contain_text(MARKUP)
    for expected in ["gave 1 / 3", "Lone answer.", MARKUP]:
        expect(page.locator("#old")).to_contain_text(expected)
    assert page.locator("body script, img").count() == 0


def test_a_save_that_cannot_reach_the_server_says_so_and_keeps_the_mark_on_show(page):
    page.evaluate("() => { window.fetch = () => Promise.reject(new TypeError()) }")
    press(page, "2", "Enter")
    expect(page.locator("#status.failed")).to_contain_text("Not saved. The server does not answer")
    assert page.input_value("#points") == "2"
    expect(page.locator("#count")).to_contain_text("0 of 3")


def test_three_keys_mark_an_answer_and_marks_follow_a_changed_item(page, book):
    expect(page.locator("#items math")).to_have_count(1)
    find(page, "twin")
    press(page, "a", "s", "Enter")
    assert points(book)[:2] == [3, 3]
    press(page, "+", ("No units",), "Tab", ("-0.5",), "Enter", "Enter")
    assert points(book)[:2] == [2.5, 2.5]
    page.get_by_label("Edit item 2").click()
    page.fill("#item-points", "1")
    assert not serious_findings(page)
    press(page, "Enter")
    assert points(book)[:2] == [1.5, 1.5]
    assert page.input_value("#points") == "1.5"
    assert book.grade("ann_key").score("why_flatter").mark.who == "Kim"


def test_by_mouse_a_comment_goes_with_its_points_and_nothing_needs_scrolling(page, book):
    page.click("#list li:has-text('Lone')")
    page.click("#quick button[value='2']")
    page.fill("#comment", "For Cy.")
    for control in ("#save", "#discard", "#comment", "#items"):
        expect(page.locator(control)).to_be_in_viewport(ratio=1)
    page.click("#save")
    press(page)
    assert points(book) == [None, None, 2, 0]
    assert book.grade("cy_key").score("why_flatter").comment == "For Cy."
    page.click("#items label")
    page.click("#discard")
    assert page.input_value("#points") == ""
    assert not serious_findings(page)


@pytest.mark.parametrize("words", ["Use the line", "as the line", "be brief", "good"])
def test_words_typed_outside_the_box_become_the_comment_and_change_no_mark(page, book, words):
    press(page, "1", "Enter", "2", "Enter")
    before, answer = points(book), page.inner_text("#answer")
    press(page, (words,))
    assert (page.input_value("#comment"), page.input_value("#points")) == (words, "2")
    assert (points(book), page.inner_text("#answer")) == (before, answer)


@pytest.mark.parametrize(("first", "given"), [("2", {2, 1.5, 0}), ("9", {None, 0})])
def test_keys_typed_during_a_slow_save_all_count_or_none_does(page, book, first, given):
    page.evaluate(HOLD_REQUESTS)
    page.keyboard.type(f"{first}\n1.5\n")
    page.evaluate("release()")
    press(page)
    assert set(points(book)) == given


def test_of_two_pages_each_starts_on_its_own_answer_and_neither_overwrites(page, open_page, book):
    page.wait_for_event("response", lambda response: "pulse" in response.url)
    other = open_page()
    assert other.inner_text("#answer") != page.inner_text("#answer")
    other.fill("#marker", "Lee")
    for tab in (page, other):
        tab.click("#list li:has-text('Lone')")
    press(other, "2", "Enter")
    expect(page.locator("#stale")).to_be_visible(timeout=30_000)
    press(page, "0", "Enter")
    expect(page.locator("#status.failed")).to_contain_text("Lee: Gave 2 / 3")
    assert points(book)[2] == 2


@pytest.mark.parametrize("key", ["ann_key", "bob_key"])
def test_a_refused_group_shows_the_answer_that_changed(page, book, key):
    page.click("#list li:has-text('Twin')")
    book.record(hand_in(key, "Second thoughts."), "second")
    press(page, "2", "Enter")
    expect(page.locator("#answer")).to_have_text("Second thoughts.")
    assert set(points(book)) == {None, 0}


def test_pictures_code_and_a_students_own_prompt_are_shown(open_page, book):
    for key, colour in [("ann_key", "red"), ("bob_key", "blue")]:
        svg = f'<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9" fill="{colour}"/>'
        pictures = (Picture("image/svg+xml", b64encode(svg.encode()).decode()),)
        own = {"pictures": pictures, "prompt": "Why $r^2$ for 71 inches?"}
        book.record(with_answer(hand_in(key, "```\nplot()\n```"), **own), "")
    page = open_page()
    find(page, "plot")
    expect(page.locator("#list li")).to_have_count(2)
    expect(page.locator("#answer img")).to_have_js_property("naturalWidth", 9)
    expect(page.locator("#answer pre")).to_have_text("plot()")
    expect(page.locator("#prompt")).to_contain_text("71 inches")


def test_a_projects_code_figure_and_write_up_are_shown_together(open_page, book):
    code = Question("analysis", 2, "Draw it.", written=True)
    with Gradebook.for_lab(book.directory, lab(*book.questions, code)) as project:
        svg = b64encode(b'<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>').decode()
        pictures = (Picture("image/svg+xml", svg),)
        drawn = Result("analysis", Outcome.TO_MARK, None, "```\nplot()\n```", pictures=pictures)
        graded = hand_in("cy_key", "The write-up.")
        project.record(replace(graded, results=(*graded.results, drawn)), "")
    page = open_page()
    expect(page.locator("#answer")).to_have_text("The write-up.")
    expect(page.locator("#rest pre")).to_have_text("plot()")
    expect(page.locator("#rest img")).to_have_js_property("naturalWidth", 9)
    press(page, "2", "Enter", "m")
    expect(page.locator("#rest")).to_contain_text("why_flatter: 2 / 3")
