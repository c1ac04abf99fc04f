"""Interruptions, second runs and faults of our own."""

import shutil
import signal
import subprocess
import time

import psutil
import pytest

from classroom import COMMAND, ENVIRONMENT, Notebook, Results, grade, run, write_class
from grader.kinds import UPSIDE_DOWN
from regression_grader.course import ROOT
from regression_grader.errors import UserError
from regression_grader.gradebook import Gradebook


def test_a_second_run_grades_only_what_changed_and_keeps_marks(tmp_path):
    first = grade(tmp_path, {"a": Notebook(), "b": Notebook(slope=UPSIDE_DOWN)})
    assert "Graded 2 of 2" in first.printed
    before = {path: (path.read_bytes(), path.stat().st_mtime) for path in tmp_path.glob("in/*")}
    with Gradebook.open(first.out) as book:
        book.mark(
            "line_or_strip", {"b": book.standing("b").score("line_or_strip").version}, 1.5, ""
        )
    assert "Graded 0 of 2" in grade(tmp_path, {}).printed
    assert before == {path: (path.read_bytes(), path.stat().st_mtime) for path in before}

    mended = grade(tmp_path, {"b": Notebook()})
    assert "Graded 1 of 2" in mended.printed
    assert "1 replaced an earlier hand-in of the same student: 'b'" in mended.printed
    assert mended.lost("b") == {"line_or_strip": "marked"}
    assert mended.grades["b"]["line_or_strip"] == "1.5"

    (tmp_path / "in/a.ipynb").unlink()
    stricter = grade(tmp_path, {}, "--cell-seconds", 20)
    assert "Graded 1 of 1" in stricter.printed
    assert "Kept 1 more" in stricter.printed
    assert set(stricter.grades) == {"a", "b"}

    other = run("grade", "01", tmp_path / "in", "--out", first.out)
    assert other.returncode == 1
    assert "holds the gradebook of 03_regression_line" in other.stderr


def recorded(out):
    try:
        with Gradebook.open(out) as book:
            return len(book.fingerprints())
    except UserError:
        return 0


@pytest.mark.parametrize("how", [signal.SIGINT, signal.SIGKILL])
def test_after_an_interruption_the_same_command_carries_on(tmp_path, how):
    gate = tmp_path / "gate"
    waits = f"import os, time\nwhile not os.path.exists({str(gate)!r}):\n    time.sleep(0.05)"
    hand_ins = {"a": Notebook(), "b": Notebook().first(waits), "c": Notebook()}
    folder, out = write_class(tmp_path / "in", hand_ins), tmp_path / "out"
    arguments = ["grade", "03", folder, "--out", out, "--workers", "1", "--cell-seconds", "200"]
    with subprocess.Popen(
        [*COMMAND, *arguments],
        env=ENVIRONMENT,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as grading:
        while not recorded(out):
            assert grading.poll() is None
            time.sleep(0.05)
        assert "Another grade is running" in run(*arguments).stderr
        family = psutil.Process(grading.pid).children(recursive=True)
        grading.send_signal(how)
        assert grading.wait(60) in (130, -signal.SIGKILL)
    for _ in range(300):
        if not (left := [process for process in family if _alive(process)]):
            break
        time.sleep(0.1)
    assert not left
    gate.touch()
    assert "Graded 2 of 3" in run(*arguments).stdout
    assert [Results(out).lost(student) for student in "abc"] == [{}, {}, {}]


def _alive(process):
    try:
        return process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


def test_a_fault_of_ours_is_never_a_zero_and_is_tried_again(tmp_path):
    copy = tmp_path / "copy"
    for folder in "autograder", "notebooks", "data":
        shutil.copytree(ROOT / folder, copy / folder, ignore=shutil.ignore_patterns("masters"))
    test = copy / "autograder/tests/03_regression_line/child_sds.py"
    sound = test.read_text()
    folder = write_class(tmp_path / "in", {"a": Notebook()})
    environment = ENVIRONMENT | {"PYTHONPATH": str(copy / "autograder")}

    def graded(text):
        test.write_text(text)
        done = run("grade", "03", folder, "--out", tmp_path / "out", env=environment)
        return done.returncode, Results(tmp_path / "out")

    code, results = graded(sound.replace("question.check(env)", "question.chekc(env)"))
    assert code == 1
    assert results.grades["a"]["status"] == "grader error"
    assert results.grades["a"]["total"] == results.grades["a"]["slope"] == ""
    code, results = graded(sound)
    assert (code, results.lost("a")) == (0, {})
    # A changed test is noticed, and a plain Otter test works as ours do.
    plain = sound.partition("def test")[0] + (
        "def test_plain(child_sds, correlation, heights):\n"
        "    assert child_sds > correlation(heights, 'Child', 'Child'), 'Too small.'"
    )
    code, results = graded(plain)
    assert results.lost("a") == {"child_sds": "wrong"}
    assert "Too small." in results.questions["a"]["child_sds"]["message"]
