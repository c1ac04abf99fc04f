import pytest
from playwright.sync_api import expect

from gradebook.sample_class import give, hand_in

MARKUP = "<script>document.title = 'ran'</script><img src=x>"


@pytest.fixture
def server(start_server):
    return start_server()


@pytest.fixture
def page(browser, server):
    errors = []
    with browser.new_page() as page:
        page.on("pageerror", lambda error: errors.append(error))
        page.goto(server.url)
        press(page)
        yield page
    assert not errors


def press(page, *keys):
    """Presses each key once the page is ready for it. A tuple holds text to type."""
    page.wait_for_selector("body[aria-busy=false]")
    for key in keys:
        if isinstance(key, tuple):
            page.keyboard.type(*key)
        else:
            page.keyboard.press(key)
        page.wait_for_selector("body[aria-busy=false]")


def find(page, text):
    press(page, "/", (text,), "Enter")


def points(book, question="why_flatter"):
    return [grade.score(question).points for grade in book.grades() if grade.scores]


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
    expect(page.locator("#done")).to_contain_text("Everything is marked")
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
    press(page, "Shift+U")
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
    press(page, "Shift+U")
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
    page.dblclick("#quick button[value='3']", delay=150)
    press(page)
    expect(page.locator("#list .FULL")).to_have_count(1)


def test_an_answer_that_changes_under_the_page_is_shown_again_unmarked(page, book):
    find(page, "lone")
    give(book, "cy_key", "why_flatter", 1, MARKUP)
    book.record(hand_in("cy_key", f"Lone again. {MARKUP}", name=MARKUP), "second")
    press(page, "3", "c", ("Kept.",), "Enter")
    expect(page.locator("#status")).to_contain_text("Not saved. This answer to why_flatter changed")
    assert points(book)[2] is None
    assert (page.input_value("#points"), page.input_value("#comment")) == ("", "Kept.")
    press(page, "Escape", "n")
    expect(page.locator("#answer")).to_have_text(f"Lone again. {MARKUP}")
    expect(page.locator("#who")).to_contain_text(MARKUP)
    for expected in ["you gave 1 / 3", "Lone answer.", MARKUP]:
        expect(page.locator("#old")).to_contain_text(expected)
    assert page.locator("body script, img").count() == 0


def test_a_save_that_cannot_reach_the_server_says_so_and_keeps_the_mark_on_show(page, server):
    server.process.terminate()
    server.process.wait()
    press(page, "2", "Enter")
    expect(page.locator("#status.failed")).to_contain_text("Not saved. The server does not answer")
    assert page.input_value("#points") == "2"
    expect(page.locator("#count")).to_contain_text("0 of 3")
