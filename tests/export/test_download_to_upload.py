"""A class goes from its download to its uploads, by the commands that a TA types."""

import io
import json
import subprocess
import time
from urllib.request import Request, urlopen
from zipfile import ZipFile

import pytest

from classroom import COMMAND, ENVIRONMENT, Notebook, Results, rows, run, write_class
from export.downloads import CANVAS, MOODLE, changes, for_canvas
from intake.samples import zipped

pytestmark = pytest.mark.slow

RIGHT = bytes(Notebook(line_or_strip="The line uses every family."))
ONE_WRONG = bytes(Notebook(line_or_strip="A strip holds too few.", child_sds="child_sds = 123"))


def typed(*arguments):
    done = run(*arguments)
    assert done.returncode == 0, done.stderr
    return done.stdout


def give_full_marks(results):
    """Through the requests that the marking page makes."""
    command = [*COMMAND, "mark", results, "--no-browser"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env=ENVIRONMENT) as server:
        try:
            url = next(line.strip() for line in server.stdout if "http://" in line)
            with urlopen(f"{url}answers?question=line_or_strip") as reply:
                seen = {each["id"]: each["version"] for each in json.load(reply)["answers"]}
            marks = json.dumps({"question": "line_or_strip", "seen": seen, "points": "2"})
            urlopen(Request(f"{url}marks", marks.encode())).close()
        finally:
            server.terminate()


def uploads(folder, hand_ins, gradebook):
    """The text of the grades' upload, and the files of the feedback's."""
    (folder / "download.zip").write_bytes(zipped(hand_ins))
    (folder / "download.csv").write_text(gradebook)
    results = folder / "term/lab3"
    typed("grade", "03", folder / "download.zip", "--out", results)
    give_full_marks(results)
    typed("export", results, "--into", folder / "download.csv", "--out", folder / "upload.csv")
    typed("feedback", results, "--out", folder / "feedback.zip")
    typed("term", folder / "term")
    with ZipFile(folder / "feedback.zip") as archive:
        files = {name: archive.read(name) for name in archive.namelist()}
    return (folder / "upload.csv").read_text(), files


def test_canvas(tmp_path):
    hand_ins = {
        "exampleada_11_501_lab.ipynb": RIGHT,
        "exampleada_LATE_12_502_lab.zip": zipped({"lab.ipynb": ONE_WRONG, "from_bo.ipynb": b""}),
    }
    upload, files = uploads(tmp_path, hand_ins, CANVAS)
    assert for_canvas(upload) == {11: "10.00", 12: "9.23"}
    assert list(files) == list(hand_ins)
    notebook, archive = files.values()
    page = ZipFile(io.BytesIO(archive)).read("feedback.html")
    assert (b"every family" in notebook, b"too few" in notebook) == (True, False)
    assert (b"every family" in page, b"too few" in page) == (False, True)
    assert (b"empty, damaged" in page, b"from_bo" in page, b"Ask for" in page) == (
        True,
        False,
        False,
    )
    missing = [row["student"] for row in rows(tmp_path / "term/term.csv") if row["missing"]]
    assert sorted(missing) == ["13", "14"]

    # The feedback has the name of the student's own notebook, so it may well be handed in.
    again = write_class(tmp_path / "again", {"exampleada_11_601_lab.ipynb": notebook})
    typed("grade", "03", again, "--out", tmp_path / "term/lab3")
    ada = Results(tmp_path / "term/lab3").grades["exampleada_11"]
    assert (ada["total"], "later attempt" in ada["look_at"]) == ("13", True)


def test_moodle(tmp_path):
    ada, namesake = (f"Ada Example_{id_}_assignsubmission_file/" for id_ in (11, 12))
    hand_ins = {f"{ada}lab.ipynb": RIGHT, f"{namesake}lab.ipynb": ONE_WRONG}
    upload, files = uploads(tmp_path, hand_ins, MOODLE)
    assert changes(MOODLE, upload) == {(1, 4): "100.00", (2, 4): "92.31"}
    assert {name: b"too few" in page for name, page in files.items()} == {
        f"{ada}feedback.html": False,
        f"{namesake}feedback.html": True,
    }


def test_the_others_pages_are_written_while_a_slow_hand_in_runs(tmp_path):
    gate, out = tmp_path / "gate", tmp_path / "out"
    waits = f"import os, time\nwhile not os.path.exists({str(gate)!r}):\n    time.sleep(0.05)"
    hand_ins = {"a_slow": Notebook().first(waits), "b": Notebook(), "c": Notebook()}
    options = ["--workers", "1", "--cell-seconds", "250", "--no-sandbox"]
    command = [*COMMAND, "grade", "03", write_class(tmp_path / "in", hand_ins), "--out", out]
    with subprocess.Popen([*command, *options], env=ENVIRONMENT) as grading:
        while not (out / "feedback/c.html").exists() and grading.poll() is None:
            time.sleep(0.05)
        gate.touch()
    assert [Results(out).lost(student) for student in hand_ins] == [{}, {}, {}]
    assert Results(out).grades["a_slow"]["look_at"] == ""
