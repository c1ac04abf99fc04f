from dataclasses import replace

import pytest
from playwright.sync_api import expect

from accessibility import serious_findings
from classroom import Notebook, grade
from gradebook.sample_class import attempt, give, hand_in
from marking.pressing import find, points, press
from regression_grader.gradebook import Gradebook
from regression_grader.gradebook.sharing import merge, share
from regression_labs.records import Cell, Note, Outcome

pytestmark = pytest.mark.slow


def test_listed_hand_ins_are_stepped_through_and_cleared(open_page, book):
    cells = (
        Cell("markdown", "<script>1</script> ![](//other.invalid/a)"),
        Cell("code", "slop = 1"),
    )
    note = Note("It is under another name.", True, kind="name", question="slope", cells=(1,))
    book.record(replace(hand_in("cy_key", notes=(note,)), cells=cells), "")
    page = open_page()
    press(page, "!")
    find(page, "another name")
    expect(page.locator("#reasons")).to_contain_text("slop = 1")
    press(page, "w")
    expect(page.locator("#notebook")).to_contain_text("<script>")
    assert page.locator("main script, main img").count() == 0
    assert not serious_findings(page)
    page.get_by_role("button", name="Mark slope").click()
    press(page, "2", "c", ("Only the name is off.",), "Enter")
    assert (book.grade("cy_key").total, book.grade("cy_key").look_at) == (3, "")
    press(page, "m")
    expect(page.locator("#reasons")).to_contain_text("Not graded: unreadable")
    press(page, "Enter")
    assert not book.grade("eve_key").look_at
    press(page, "Control+z")
    assert book.grade("eve_key").look_at
    page.fill("#reason", "Read the PDF.")
    page.fill("#adjustment", "4,5")
    page.click("#give-total")
    expect(page.locator("#hand-in-total")).to_have_text("4.5 / 6")


def test_an_answer_that_its_check_could_not_mark_waits_for_a_marker(open_page, book):
    graded = hand_in("fay")
    unchecked = replace(graded.results[0], outcome=Outcome.TO_MARK, points=None)
    book.record(replace(graded, results=(unchecked, *graded.results[1:])), "")
    page = open_page()
    page.select_option("#automatic", label="slope (1 to mark)")
    press(page)
    expect(page.locator("#verdict")).to_contain_text("could not mark this")


def test_an_attempt_is_chosen_and_a_student_penalised_and_excused(open_page, book):
    book.record(attempt(hand_in("fay", right=True), "first"), "")
    book.record(attempt(hand_in("fay"), "second"), "")
    page = open_page()
    press(page, "!", "n")
    find(page, "fay")
    expect(page.locator("#attempts")).to_contain_text("Attempt 1: 3 from the checks")
    page.get_by_text("Count this one").click()
    press(page)
    page.fill("#adjustment", "0,5")
    page.click("#penalty")
    expect(page.locator("#status.failed")).to_contain_text("needs a reason")
    page.fill("#reason", "Late.")
    page.click("#penalty")
    expect(page.locator("#hand-in-total")).to_have_text("2.5 / 6 so far")
    press(page, "c", ("Ill.",))
    page.click("#excuse")
    expect(page.locator("#hand-in-total")).to_have_text("excused")
    page.locator("#decided button").first.click()
    press(page)
    assert book.grade("fay").total == 2.5


def test_a_conflict_shows_both_marks_and_one_is_chosen(open_page, book, tmp_path):
    [part] = share(book, ["Lee"], tmp_path)
    with Gradebook.open(part.folder) as theirs:
        give(theirs, "cy_key", "why_flatter", 1, "Thin.", who="Lee")
    give(book, "cy_key", "why_flatter", 3, who="Max")
    merge(book, [part.folder])
    page = open_page()
    find(page, "lone")
    page.locator("#conflict p", has_text="Lee gave 1 / 3").get_by_role("button").click()
    press(page, "Enter")
    assert (points(book)[2], book.grade("cy_key").look_at) == (1, "")


def test_a_regrade_while_the_page_is_open_loses_no_point(browser, start_server, tmp_path):
    """The resubmission mends a cell above `height_gap`, so the answer has the same text."""
    folder = tmp_path / "class"
    cell = {"height_gap": "height_gap = inches * slope(heights, 'MidParent', 'Child')"}
    out = grade(folder, {"ann": Notebook(**cell).first("inches = 'no number'")}).out
    with browser.new_context() as context:
        url = start_server(directory=out).url
        written, override = context.new_page(), context.new_page()
        written.goto(url)
        press(written, "2", "Enter")
        override.goto(f"{url}#question=height_gap")
        expect(override.locator("#verdict")).to_contain_text("The check gave 0 / 1")

        again = Notebook(**cell, line_or_strip="Second thoughts.").first("inches = 3")
        assert grade(folder, {"ann": again}).grades["ann"]["height_gap"] == "1"
        press(override, ("0.5",), "c", ("Half.",), "Enter")
        expect(override.locator("#status.failed")).to_contain_text("Not saved")
        expect(override.locator("#verdict")).to_contain_text("The check gave 1 / 1")
        expect(written.locator("#count")).to_have_text("0 of 1 marked", timeout=30_000)
        expect(written.locator("#done")).to_be_hidden()
    with Gradebook.open(out) as book:
        assert book.grade("ann").score("height_gap").points == 1
