"""Format 1, as written here in its own SQL. tests/released holds files that the release wrote."""

import json
import os
import signal
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest
from hypothesis import given
from hypothesis import strategies as st

from gradebook.sample_class import attempt, hand_in, lab, unreadable, with_answer
from regression_grader.errors import UserError
from regression_grader.gradebook import Gradebook
from regression_labs.records import Picture

FORMAT_1 = """
PRAGMA journal_mode = WAL; PRAGMA application_id = 1380737378; PRAGMA user_version = 1;
CREATE TABLE lab (name TEXT PRIMARY KEY, title TEXT, questions TEXT);
CREATE TABLE hand_ins (student TEXT PRIMARY KEY, name TEXT, platform TEXT, platform_id TEXT,
    late INTEGER, status TEXT, notes TEXT, fingerprint TEXT);
CREATE TABLE results (student TEXT, question TEXT, possible REAL, written INTEGER, outcome TEXT,
    points REAL, answer TEXT, mistake TEXT, problem TEXT, advice TEXT);
CREATE TABLE marks (student TEXT, question TEXT, points REAL, possible REAL, comment TEXT,
    answer TEXT, automatic_points REAL);
"""
KILL_AT_A_STATEMENT = """
import itertools, os, pathlib, sys
from regression_grader.gradebook import Gradebook, database
for last in itertools.count():
    if not (child := os.fork()):
        count, query = itertools.count(), database.Database.query
        kill = lambda: os.kill(os.getpid(), 9)
        database.Database.query = lambda *a: kill() if next(count) == last else query(*a)
        Gradebook.open(pathlib.Path(sys.argv[1])).close()
        os._exit(0)
    if not (status := os.waitpid(child, 0)[1]):
        break
    print(status)
"""
ANSWER = "Because r is small."


def write_format_1(folder, marks, notes=()):
    """`marks` maps each student to the points, comment and answer of their written mark."""
    asked = [
        {"name": q.name, "points": q.points, "prompt": q.prompt, "written": q.written}
        for q in lab().questions
    ]
    with closing(sqlite3.connect(folder / "gradebook.sqlite")) as file, file:
        file.executescript(FORMAT_1)

        def add(table, *row):
            file.execute(f"INSERT INTO {table} VALUES ({', '.join('?' * len(row))})", row)

        add("lab", lab().name, lab().title, json.dumps(asked))
        for key, (points, comment, answer) in marks.items():
            add("hand_ins", key, key, "canvas", "7", 1, "graded", json.dumps(notes), "print")
            for q, r in zip(lab().questions, hand_in(key).results, strict=True):
                details = (r.points, r.answer, r.mistake, r.problem, r.advice)
                add("results", key, q.name, q.points, q.written, r.outcome.value, *details)
            add("marks", key, "why_flatter", points, 3, comment, answer, None)


def marks_in(folder):
    with Gradebook.open(folder) as book:
        scores = {grade.student.key: grade.score("why_flatter") for grade in book.grades()}
    marks = {key: score.mark or score.old_mark for key, score in scores.items()}
    for key, mark in marks.items():
        assert scores[key].points == (mark.points if mark.answer == ANSWER else None)
    return {key: (mark.points, mark.comment, mark.answer) for key, mark in marks.items()}


TEXT = st.text(st.characters(exclude_categories=["Cs"], exclude_characters="\0"), min_size=1)
MARK = st.tuples(
    st.integers(0, 300).map(lambda n: n / 100), TEXT, st.sampled_from([ANSWER, "Old."])
)


@given(st.dictionaries(TEXT, MARK, max_size=5))
def test_every_mark_and_comment_arrives(marks):
    with TemporaryDirectory() as folder:
        write_format_1(Path(folder), marks)
        assert marks_in(Path(folder)) == marks


@pytest.mark.slow
def test_a_kill_at_any_statement_loses_nothing_and_the_backup_is_the_old_file(tmp_path):
    marks = {"ann": (2, "Good.", ANSWER)}
    write_format_1(tmp_path, marks)
    command = [sys.executable, "-c", KILL_AT_A_STATEMENT, tmp_path]
    kills = subprocess.run(command, capture_output=True, check=True).stdout.split()
    assert len(kills) > 20
    assert set(map(int, kills)) == {signal.SIGKILL}
    assert marks_in(tmp_path) == marks
    with closing(sqlite3.connect(tmp_path / "gradebook.format-1.sqlite")) as backup:
        assert backup.execute("PRAGMA user_version").fetchall() == [(1,)]
        assert backup.execute("SELECT points, comment FROM marks").fetchall() == [(2, "Good.")]


def test_a_read_only_folder_is_read_without_being_migrated(tmp_path, monkeypatch):
    write_format_1(tmp_path, marks := {"ann": (2, "Good.", ANSWER)})
    before = {path: path.read_bytes() for path in tmp_path.iterdir()}
    monkeypatch.setattr(os, "access", lambda *_: False)
    assert marks_in(tmp_path) == marks
    assert {path: path.read_bytes() for path in tmp_path.iterdir()} == before


def test_a_damaged_file_is_named_and_left_as_it_is(tmp_path):
    write_format_1(tmp_path, {"ann": (2, "Good.", ANSWER)})
    path = tmp_path / "gradebook.sqlite"
    path.write_bytes(damaged := path.read_bytes().replace(b"to mark", b"to m@rk"))
    with pytest.raises(UserError, match="damaged"):
        Gradebook.open(tmp_path)
    assert path.read_bytes() == damaged


def test_a_settled_note_stays_settled(tmp_path):
    notes = [("`why_flatter` may be cut.", True), ("`slope` may be right.", True)]
    write_format_1(tmp_path, {"ann": (2, "", ANSWER)}, notes)
    with Gradebook.open(tmp_path) as book:
        assert book.grade("ann").look_at == "`slope` may be right."


@pytest.mark.parametrize(
    ("graded", "attempts", "total", "listed"),
    [
        (hand_in("ann"), 1, 3, False),
        (with_answer(hand_in("ann"), pictures=(Picture("image/png", "x"),)), 1, 3, True),
        (hand_in("ann", "Second thoughts."), 2, 1, False),
        (unreadable("ann"), 2, 3, True),
    ],
)
def test_the_next_download_is_told_from_the_one_of_format_1(
    tmp_path, graded, attempts, total, listed
):
    write_format_1(tmp_path, {"ann": (2, "", ANSWER)})
    with Gradebook.for_lab(tmp_path, lab()) as book:
        book.record(attempt(graded, "digest"), "")
        grade = book.grade("ann")
    assert (len(grade.attempts), grade.total, grade.needs_attention) == (attempts, total, listed)
