import os
import random
import signal
import sqlite3
import subprocess
import sys
from contextlib import closing
from dataclasses import replace
from pathlib import Path

import pytest

from gradebook.sample_class import give, hand_in, lab, with_answer
from regression_grader.errors import UserError
from regression_grader.gradebook import Gradebook
from regression_grader.records import Attempt, Student
from regression_labs.records import Cell, Note, Picture

RECORD_FOR_EVER = """
import itertools, pathlib, sys
from gradebook.sample_class import hand_in, lab
from regression_grader.gradebook import Gradebook
with Gradebook.for_lab(pathlib.Path(sys.argv[1]), lab()) as book:
    for number in itertools.count():
        book.record(hand_in(f"student{number}"), "print")
        print(number, flush=True)
"""
FILL_THE_DISK = "import resource; resource.setrlimit(resource.RLIMIT_FSIZE, (300_000, 300_000))"


def recorder(directory, first=""):
    command = [sys.executable, "-c", first + RECORD_FOR_EVER, directory]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    return subprocess.Popen(command, cwd=Path(__file__).parents[1], text=True, **pipes)


def run_sql(path, sql):
    with closing(sqlite3.connect(path)) as connection:
        connection.execute(sql)


def test_a_closed_gradebook_is_one_file_that_holds_everything(tmp_path):
    with Gradebook.for_lab(tmp_path / "out", lab()) as book:
        for key in ["cy", "Bob", "ann"]:
            book.record(hand_in(key, notes=(Note("Look.", attention=True),)), f"print of {key}")
        book.update_student(Student("cy", "Cy Sample", "canvas", "7", late=True))
    assert [path.name for path in (tmp_path / "out").iterdir()] == ["gradebook.sqlite"]
    with Gradebook.open(tmp_path / "out") as book:
        assert (book.lab_name, book.questions, book.possible) == ("03_sample", lab().questions, 6)
        assert book.attempt_fingerprints()["cy", ""] == "print of cy"
        ann, bob, cy = book.grades()
    assert (ann.student.key, bob.student.key) == ("ann", "Bob")
    assert cy.student == Student("cy", "Cy Sample", "canvas", "7", late=True)
    assert cy.notes == (Note("Look.", attention=True),)
    assert tuple(score.automatic for score in cy.scores) == hand_in("cy").results


def test_text_that_utf8_cannot_hold_is_spelled_out(tmp_path):
    with Gradebook.for_lab(tmp_path, lab()) as book:
        book.record(hand_in("a\udce9", "half \ud83d\0", notes=(Note("b\udce9"),)), "print")
        [grade] = book.grades()
    assert grade.student.key == "a\\udce9"
    assert grade.notes[0].text == "b\\udce9"
    assert grade.score("why_flatter").answer == "half \\ud83d\0"


def test_a_failed_record_leaves_the_earlier_one(tmp_path):
    with Gradebook.for_lab(tmp_path, lab()) as book:
        book.record(hand_in("ann"), "first")
        twice = hand_in("ann", right=True)
        with pytest.raises(sqlite3.IntegrityError):
            book.record(replace(twice, results=twice.results * 2), "second")
        assert (book.attempt_fingerprints(), book.grade("ann").total) == ({("ann", ""): "first"}, 1)


def test_another_lab_is_refused(tmp_path):
    Gradebook.for_lab(tmp_path, lab()).close()
    with pytest.raises(UserError, match="holds the gradebook of 03_sample"):
        Gradebook.for_lab(tmp_path, lab(name="04_other"))


@pytest.mark.parametrize("name", ["grades.csv", "questions.csv", "report.html", "feedback"])
def test_somebodys_own_files_are_not_taken_over(tmp_path, name):
    (tmp_path / name).write_text("mine")
    with pytest.raises(UserError, match=f"holds {name} but no gradebook"):
        Gradebook.for_lab(tmp_path, lab())
    assert [path.name for path in tmp_path.iterdir()] == [name]


@pytest.mark.parametrize("kind", ["newer", "foreign", "text"])
def test_a_file_that_we_cannot_read_is_left_untouched(tmp_path, kind):
    path = tmp_path / "gradebook.sqlite"
    if kind == "newer":
        Gradebook.for_lab(tmp_path, lab()).close()
        run_sql(path, "PRAGMA user_version = 3")
    elif kind == "foreign":
        run_sql(path, "CREATE TABLE recipes (name)")
    else:
        path.write_text("These are my own notes on the class.")
    before = path.read_bytes()
    for opener in (Gradebook.open, lambda directory: Gradebook.for_lab(directory, lab())):
        with pytest.raises(UserError, match="newer" if kind == "newer" else "not a Regression"):
            opener(tmp_path)
    assert (path.read_bytes(), list(tmp_path.iterdir())) == (before, [path])


def test_open_creates_nothing(tmp_path):
    with pytest.raises(UserError, match="There is no gradebook"):
        Gradebook.open(tmp_path)
    assert not list(tmp_path.iterdir())


def test_a_file_in_place_of_the_folder_is_named(tmp_path):
    (tmp_path / "out").touch()
    with pytest.raises(UserError, match="a file is in the way"):
        Gradebook.for_lab(tmp_path / "out", lab())


def test_the_gradebook_is_whole_after_a_kill(tmp_path):
    with recorder(tmp_path) as process:
        for _ in range(50):
            process.stdout.readline()
        process.send_signal(signal.SIGKILL)
    with Gradebook.for_lab(tmp_path, lab()) as book:
        totals = [grade.total for grade in book.grades()]
    assert len(totals) >= 50
    assert set(totals) == {1}


def test_a_full_disk_is_explained_and_loses_nothing(tmp_path):
    with recorder(tmp_path, FILL_THE_DISK) as process:
        recorded, error = process.communicate()
    assert "UserError" in error
    assert "the same command will then carry on" in error
    with Gradebook.for_lab(tmp_path, lab()) as book:
        assert len(book.attempt_fingerprints()) == len(recorded.split()) > 0


def test_every_field_of_a_hand_in_comes_back_and_what_a_class_shares_is_stored_once(book):
    picture = Picture("image/png", random.Random(0).randbytes(50_000).hex())
    cells = (Cell("code", "plot()", "a", pictures=(picture,), output="<Figure>"), Cell("raw", "é"))
    note = Note("A.", True, kind="k", question="slope", cells=(1,), for_student="B.", hidden=True)
    for key in map(str, range(20)):
        graded = with_answer(hand_in(key), pictures=(picture,), prompt="Own?", value="[1]")
        attempt = Attempt("d", 7, ("a.zip",), "a.ipynb")
        book.record(replace(graded, notes=(note,), cells=cells, me="m", attempt=attempt), "")
    grade = book.grade("7")
    assert (grade.notes, grade.me, grade.attempt) == ((note,), "m", attempt)
    assert tuple(score.automatic for score in grade.scores) == graded.results
    assert book.notebook("7") == cells
    book.close()
    assert (book.directory / "gradebook.sqlite").stat().st_size < 300_000


def test_a_read_only_folder_is_read_and_left_alone(book, monkeypatch):
    assert book.remember("exported", {"ann": [1.5]})
    monkeypatch.setattr(os, "access", lambda *_: False)
    with Gradebook.open(book.directory) as locked:
        assert (locked.grade("ann").total, locked.recall("exported")) == (1, {"ann": [1.5]})
        assert not locked.remember("exported", {"ann": [2]})
        with pytest.raises(UserError, match="Cannot write"):
            give(locked, "ann", "why_flatter", 1)


def test_a_damaged_byte_is_harmless_or_is_named(book):
    give(book, "ann", "why_flatter", 2, "Good.")
    sound = list(book.grades())
    book.close()
    path = book.directory / "gradebook.sqlite"
    data, errors = path.read_bytes(), []
    for at in random.Random(0).sample([at for at, byte in enumerate(data) if byte], 300):
        path.write_bytes(data[:at] + bytes([data[at] ^ 1 << at % 8]) + data[at + 1 :])
        try:
            with Gradebook.open(book.directory) as damaged:
                assert list(damaged.grades()) == sound
        except UserError as error:
            errors.append(str(error))
    assert sum("damaged" in error for error in errors) > 100
