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
from regression_labs.checks import Value

pytestmark = pytest.mark.slow


def test_a_second_run_grades_only_what_changed_and_keeps_marks(tmp_path):
    first = grade(tmp_path, {"a": Notebook(), "b": Notebook(slope=UPSIDE_DOWN)})
    assert "Graded 2 of 2" in first.printed
    before = {path: (path.read_bytes(), path.stat().st_mtime) for path in tmp_path.glob("in/*")}
    with Gradebook.open(first.out) as book:
        book.mark("line_or_strip", {"b": book.grade("b").score("line_or_strip").version}, 1.5, "")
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
            return len(book.attempt_fingerprints())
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
        while recorded(out) < 2:  # The one that waits is put off.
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
    assert "Graded 1 of 3" in run(*arguments).stdout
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


def test_a_failed_assertion_of_ours_is_not_a_wrong_answer():
    class Broken(Value):
        def weigh(self, got):
            raise AssertionError

    with pytest.raises(RuntimeError, match="at fault"):
        Broken("x", 1).check({"x": 1})


def test_a_process_that_the_system_kills_costs_no_marks(tmp_path):
    flag = str(tmp_path / "killed")
    once = f"import os\nif not os.path.exists({flag!r}):\n"
    once += f"    os.mkdir({flag!r})\n    os.kill(os.getpid(), 9)\n"
    hand_ins = {
        "once": Notebook().edit("child_sds", before=once),
        "always": Notebook().edit("child_sds", before="import os\nos.kill(os.getpid(), 9)\n"),
    }
    results = grade(tmp_path, hand_ins, "--no-sandbox")
    assert (tmp_path / "killed").exists()
    assert (results.lost("once"), results.notes("once").count("ended")) == ({}, 0)
    assert results.lost("always") == {"child_sds": "error"}


def test_a_student_under_a_second_key_keeps_one_row_and_their_marks(tmp_path):
    before, after = "oldname_7_1_lab.ipynb", "newname_7_1_lab.ipynb"
    names = [before, "ada.ipynb", "ada.json", *(f"s_{n}_1_lab.ipynb" for n in (2, 3))]
    first = grade(tmp_path, dict.fromkeys(names, Notebook()))
    with Gradebook.open(first.out) as book:
        seen = {"oldname_7": book.grade("oldname_7").score("line_or_strip").version}
        book.mark("line_or_strip", seen, 1.5, "")
    assert run("grade", "03", tmp_path / "in/ada.ipynb", "--out", first.out).returncode == 0
    assert "ada.json" in Results(first.out).grades

    (tmp_path / "in/ada.json").unlink()
    (tmp_path / "in" / before).rename(tmp_path / "in" / after)
    second = grade(tmp_path, {})
    assert "'oldname_7', 'ada.json'" in second.printed
    assert set(second.grades) == {"ada", "s_2", "s_3", "newname_7"}
    assert {page.stem for page in (first.out / "feedback").iterdir()} == set(second.grades)
    assert second.grades["newname_7"]["line_or_strip"] == "1.5"
