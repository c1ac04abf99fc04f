"""Using the marking page as a TA does."""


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
