import csv
import subprocess
import sys
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from gradebook.sample_class import SLOPE, TALL, WHY, give, hand_in, lab
from regression_grader.errors import UserError
from regression_grader.gradebook import Gradebook, Marker
from regression_grader.records import Graded, Status, Student
from regression_grader.reports import summary, write_reports
from regression_grader.reports.page_names import PageNames
from regression_labs.records import Note


@pytest.fixture
def book(tmp_path):
    with Gradebook.for_lab(tmp_path / "lab 3", lab()) as book:
        yield book


def written(book, *hand_ins):
    """Record the hand-ins, write the views, and give each file's identity."""
    for graded in hand_ins:
        book.record(graded, "print")
    write_reports(book, book.directory)
    files = [*book.directory.glob("*.csv"), *book.directory.rglob("*.html")]
    return {path.name: (path.stat().st_ino, path.stat().st_mtime_ns) for path in files}


def table(book, name):
    with (book.directory / name).open(encoding="utf-8") as file:
        return list(csv.reader(file))


def unreadable(key, status=Status.UNREADABLE):
    return Graded(Student(key, key), status, (Note("It is a PDF."),))


def test_the_csv_files_hold_exactly_the_grades(book):
    written(book, hand_in("ann"), hand_in("Zoë 李", right=True, late=True), unreadable("bob"))
    give(book, "ann", "why_flatter", 1.5, "Name r.")
    written(book)
    not_final = "Total not final: 1 answer still to mark. Handed in late."
    questions = ["slope", "tall_prediction", "why_flatter"]
    assert table(book, "grades.csv") == [
        ["student", "status", *questions, "total", "possible", "notes", "look_at"],
        ["ann", "graded", "0", "1", "1.5", "2.5", "6", "", ""],
        ["bob", "unreadable", "", "", "", "", "6", "It is a PDF.", "It is a PDF."],
        ["Zoë 李", "graded", "2", "1", "", "3", "6", not_final, ""],
    ]
    hint = "Your `slope` predicts x from y. Which SD goes on top?"
    assert table(book, "questions.csv") == [
        ["student", "question", "outcome", "points", "possible", "mistake", "message"],
        ["ann", "slope", "wrong", "0", "2", "SD ratio upside down", hint],
        ["ann", "tall_prediction", "right", "1", "1", "", ""],
        ["ann", "why_flatter", "marked", "1.5", "3", "", "Name r."],
        ["Zoë 李", "slope", "right", "2", "2", "", ""],
        ["Zoë 李", "tall_prediction", "right", "1", "1", "", ""],
        ["Zoë 李", "why_flatter", "to mark", "", "3", "", ""],
    ]


def test_the_csv_files_show_who_is_excused_and_what_was_adjusted(book):
    written(book, hand_in("ann", notes=(Note("Look.", True),)), hand_in("bob", essay=""))
    Marker(book, "Tia").excuse("ann", "Ill.")
    Marker(book, "Tia").adjust("bob", -0.5, "A day late.")
    written(book)
    assert table(book, "grades.csv")[1:] == [
        ["ann", "excused", "", "", "", "", "6", "Look. Excused: Ill.", ""],
        ["bob", "graded", "0", "1", "0", "0.5", "6", "Penalty of 0.5: A day late.", ""],
    ]
    assert {row[0] for row in table(book, "questions.csv")[1:]} == {"bob"}


@pytest.mark.parametrize("text", ["=1+1", "+1", "-1", "@SUM(A1)", " =1+1"])
def test_no_cell_can_run_as_a_formula(book, text):
    written(book, hand_in(text, essay="", notes=(Note(text),)))
    give(book, text, "why_flatter", 0, text)
    written(book)
    grades, questions = table(book, "grades.csv")[1], table(book, "questions.csv")[3]
    assert grades[0] == grades[-2] == questions[0] == f"'{text}"
    assert questions[-1] == f"'{text.strip()}"


def test_a_huge_note_with_line_breaks_stays_one_readable_cell(book):
    written(book, hand_in("ann", essay="", notes=(Note("\ra\0\n;=1" + "x" * 200_000),)))
    assert table(book, "grades.csv")[1][-2].startswith(" a ;'=1xxx")


def test_only_what_changed_or_went_missing_is_written_again(book):
    first = written(book, hand_in("ann"), hand_in("bob"), hand_in("cy"), hand_in("di"))
    assert written(book) == first
    give(book, "ann", "why_flatter", 3)
    (book.directory / "feedback/bob.html").unlink()
    (book.directory / "feedback/cy.html").write_text("<!doctype html> cut sh")
    second = written(book)
    assert second.keys() == first.keys()
    assert second["di.html"] == first["di.html"]
    assert second["ann.html"] != first["ann.html"]
    assert "Feedback for" in (book.directory / "feedback/cy.html").read_text(encoding="utf-8")


def test_pages_follow_a_new_comment_name_or_prompt(book):
    page = book.directory / "feedback/ann.html"
    written(book, hand_in("ann"))
    for comment in ("First thought.", "Second thought."):
        give(book, "ann", "why_flatter", 2, comment)
        written(book)
        assert comment in page.read_text(encoding="utf-8")
    book.update_student(Student("ann", "Ann Sample"))
    written(book)
    assert "Ann Sample" in page.read_text(encoding="utf-8")
    Gradebook.for_lab(book.directory, lab(SLOPE, TALL, replace(WHY, prompt="Reworded."))).close()
    written(book)
    assert "Reworded." in page.read_text(encoding="utf-8")


def test_a_failed_write_is_explained_and_leaves_the_old_files_whole(book):
    written(book, hand_in("ann"))
    before = table(book, "grades.csv")
    (book.directory / "feedback/bob.html").mkdir()
    with pytest.raises(UserError, match=r"bob\.html.*will then carry on"):
        written(book, hand_in("bob"))
    assert table(book, "grades.csv") == before
    assert not list(book.directory.rglob("*.part"))


def test_every_key_gets_a_page_of_its_own_inside_the_folder(book):
    ordinary = ["ann", "Ann O'Lee (2)", "José", "a.b", "lee_ann_123"]
    odd = ["../up", "a/b", "a\\b", "a_b~", "..", "", "CON", "nul.txt", "é" * 300, "é" * 301, "a\0"]
    written(book, *map(hand_in, ordinary + odd))
    pages = {path.name for path in (book.directory / "feedback").iterdir()}
    assert len(pages) == len(ordinary + odd)
    assert {name for name in pages if "~" not in name} == {f"{key}.html" for key in ordinary}
    assert not {name.split(".")[0].upper() for name in pages} & {"", "CON", "NUL"}


def test_a_page_is_renamed_when_a_classmate_differs_only_by_case(book):
    assert "ann.html" in written(book, hand_in("ann"))
    pages = written(book, hand_in("Ann")).keys() - {"grades.csv", "questions.csv", "report.html"}
    assert len(pages) == len({name.lower() for name in pages}) == 2
    assert "ann.html" not in pages


@given(st.lists(st.text("aA./\\:~ _\n"), unique=True))
def test_page_names_never_clash(keys):
    names = list(map(PageNames(keys).of, keys))
    assert len({name.lower() for name in names}) == len(keys)
    assert not set("/\\:\n") & set("".join(names))


def test_the_summary_starts_with_who_needs_a_person_and_ends_with_the_next_command(book):
    book.record(hand_in("aaa", notes=(Note("Quiet."), Note("Look \x1b[2Jhere.", True))), "print")
    book.record(unreadable("zed", Status.GRADER_ERROR), "print")
    lines = summary(book, write_reports(book, book.directory)).splitlines()
    assert [line.split() for line in lines[:3]] == [
        ["2", "hand-ins", "to", "look", "at:"],
        ["zed", "grader", "error", "It", "is", "a", "PDF."],
        ["aaa", "graded", "Look", "[2Jhere."],
    ]
    assert lines[-1] == f"  regression-labs mark '{book.directory}'"


def test_the_summary_stays_short_and_moves_on_to_export(book):
    assert "0 of 0 hand-ins" in summary(book, write_reports(book, book.directory))
    written(book, hand_in("ann", essay=""), *(unreadable(f"s{n}") for n in range(50)))
    text = summary(book, write_reports(book, book.directory))
    assert len(text.splitlines()) < 26
    assert "and 40 more" in text
    listed = {row[0] for row in table(book, "grades.csv")[1:] if row[-1]}
    assert len(listed) == 50
    assert listed <= set(text.replace(",", " ").split())
    assert "regression-labs export" in text


def test_the_views_load_no_heavy_library():
    code = "import sys, regression_grader.reports; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert not {"numpy", "pandas", "matplotlib", "otter", "flask"} & set(loaded)
