"""What a file holds, whatever it is called and however it was saved or packed."""

import errno
import json
import os
import stat
import subprocess
import sys
import zipfile
from pathlib import Path
from unittest.mock import ANY

import pytest

from intake.samples import (
    LIMITS,
    LINE,
    SOLVED,
    attention,
    document,
    ipynb,
    open_all,
    open_files,
    open_path,
    solved,
    write,
    zipped,
)
from regression_grader.intake import Opened, find_hand_ins, identify
from regression_grader.limits import MIB, Limits
from regression_grader.records import Status
from regression_labs.records import Cell

TEXT = SOLVED.decode()


def with_cells(change):
    return json.dumps({"cells": [change(cell) for cell in document(solved())["cells"]]}).encode()


def with_header_bytes(data, offset, value):
    """The zip with a field of its last directory entry overwritten."""
    start = data.rindex(b"PK\1\2") + offset
    return data[:start] + value + data[start + len(value) :]


SAME_NOTEBOOK = {
    "bom.ipynb": TEXT.encode("utf-8-sig"),
    "powershell.ipynb": TEXT.encode("utf-16"),
    "windows.ipynb": TEXT.replace("\\n", "\\r\\n").replace("\n", "\r\n").encode(),
    "lab.ipynb.json": SOLVED,
    "lab.txt": SOLVED,
    "LAB.IPYNB": SOLVED,
    "lab": SOLVED,
    "renamed.pdf": SOLVED,
    "renamed.zip": SOLVED,
    "strings.ipynb": with_cells(lambda c: c | {"source": "".join(c["source"]), "metadata": None}),
    "colab.ipynb": with_cells(lambda c: c | {"id": None, "metadata": {"id": c["id"]}}),
    "zip.ipynb": zipped({"lab.ipynb": SOLVED}),
    "nested.zip": zipped({"a/inner.zip": zipped({"b/lab.ipynb": SOLVED})}),
    "folder.zip": zipped(
        {
            "lab/lab.ipynb": SOLVED,
            "lab/._lab.ipynb": b"\0\5\x16\7",
            "lab/.virtual_documents/lab.ipynb": b"import numpy",
            "lab/.venv/share/example.ipynb": b"",
            "lab/.ipynb_checkpoints/lab-checkpoint.ipynb": ipynb(solved(answers=1)),
            "lab/data/settings.json": b"{}",
            "lab/.OTTER_LOG": b"\x80\4",
        }
    ),
}


@pytest.mark.parametrize("name", SAME_NOTEBOOK)
def test_the_notebook_is_found_by_content(tmp_path, name):
    assert open_files(tmp_path, {name: SAME_NOTEBOOK[name]}) == Opened(
        Status.GRADED, solved(), (), ANY
    )


def test_edited_data_tests_and_library_are_ignored_with_a_note(tmp_path):
    edited = dict.fromkeys(["data/galton.csv", "tests/slope.py", "regression_labs/a.py"], b"edited")
    opened = open_files(tmp_path, {"lab.zip": zipped(edited | {"lab.ipynb": SOLVED})})
    assert opened.cells == solved()
    assert [("Ignored" in note.text, note.attention) for note in opened.notes] == [(True, False)]


def test_a_damaged_cell_or_character_costs_nothing_else(tmp_path):
    notebook = document((*solved(), Cell("code", "# a\0b\ud83d")))
    notebook["cells"].append({"cell_type": "code", "source": [1]})
    opened = open_files(tmp_path, {"lab.ipynb": json.dumps(notebook).encode()})
    assert opened.cells[:-1] == (*solved(), Cell("code", "# a\ufffdb\ufffd"))
    assert f"Skipped cell {len(opened.cells)}" in attention(opened)
    assert "Replaced characters" in opened.notes[1].text


ONE = zipped({"lab.ipynb": SOLVED})
NO_GOOD = {
    "cut.ipynb": (SOLVED[:500], Status.UNREADABLE, "cut short"),
    "cut.txt": (SOLVED[:500], Status.UNREADABLE, "cut short"),
    "empty.ipynb": (b"", Status.UNREADABLE, "it is empty"),
    "deep.ipynb": (b'{"cells":' + b"[" * 200_000, Status.UNREADABLE, "damaged"),
    "wide.ipynb": (b'{"cells":[' + b"[]," * 10_000_001, Status.UNREADABLE, "too much output"),
    "other.ipynb": (b'{"a": 1}', Status.UNREADABLE, "no list of cells"),
    "printed.ipynb": (b"%PDF-1.7", Status.UNREADABLE, "it is a PDF"),
    "essay.pdf": (b"%PDF-1.7", Status.NO_NOTEBOOK, "it is a PDF"),
    "page.htm": (b"\n<!DOCTYPE html>", Status.NO_NOTEBOOK, "a web page"),
    "lab.py": (b"def slope(t): ...", Status.NO_NOTEBOOK, "a Python script"),
    "lab.docx": (zipped({"[Content_Types].xml": b""}), Status.NO_NOTEBOOK, "Word"),
    "lab.7z": (b"7z\xbc\xaf'\x1c", Status.NO_NOTEBOOK, "a .7z file"),
    "nothing.zip": (zipped({"folder/": b""}), Status.NO_NOTEBOOK, "no files"),
    "empty.zip": (b"", Status.UNREADABLE, "it is empty"),
    "cut.zip": (ONE[:-30], Status.UNREADABLE, "cut short"),
    "locked.zip": (with_header_bytes(ONE, 8, b"\1"), Status.UNREADABLE, "password"),
    "understated.zip": (with_header_bytes(ONE, 24, b"\1\0"), Status.UNREADABLE, "damaged"),
    "huge.zip": (with_header_bytes(ONE, 27, b"\x7f"), Status.UNREADABLE, "--hand-in-mb"),
    "bzip2.zip": (zipped({"a.ipynb": SOLVED}, zipfile.ZIP_BZIP2), Status.UNREADABLE, "compression"),
    "up.zip": (zipped({"a.ipynb": SOLVED, "../b": b""}), Status.UNREADABLE, "outside"),
    "root.zip": (zipped({"/a.ipynb": SOLVED}), Status.UNREADABLE, "outside"),
    "drive.zip": (zipped({"C:\\a.ipynb": SOLVED}), Status.UNREADABLE, "outside"),
}


@pytest.mark.parametrize("name", NO_GOOD)
def test_a_file_that_gives_no_notebook_has_its_cause_and_a_next_step(tmp_path, name):
    data, status, cause = NO_GOOD[name]
    opened = open_files(tmp_path, {name: data})
    assert (opened.status, opened.cells) == (status, ())
    assert cause in attention(opened)
    assert "ask for" in attention(opened).lower()
    assert [path.name for path in tmp_path.rglob("*")] == ["ada", name]


def test_limits_count_all_the_zips_of_a_hand_in_together(tmp_path):
    inner = zipped({"zeros": bytes(MIB // 2)})
    files = {"lab.ipynb": SOLVED, "a.zip": zipped({"1.zip": inner, "2.zip": inner})}
    assert open_files(tmp_path, files, limits=Limits(hand_in_mb=2)).status is Status.GRADED
    assert "1 MiB" in attention(open_files(tmp_path, files, limits=Limits(hand_in_mb=1)))


def test_too_many_cells_files_or_zips(tmp_path):
    most = len(LINE.cells)
    lab = {"lab.ipynb": SOLVED}
    assert open_files(tmp_path, lab, limits=Limits(cells=most)).status is Status.GRADED
    assert "--cells" in attention(open_files(tmp_path, lab, limits=Limits(cells=most - 1)))
    many = zipped({str(number): b"" for number in range(20_001)}, zipfile.ZIP_STORED)
    assert "20,000 files" in attention(open_files(tmp_path / "many", {"a.zip": many}))
    deep = ONE
    for _ in range(10):
        deep = zipped({"a.zip": deep})
    assert "too many zips" in attention(open_files(tmp_path / "deep", {"a.zip": deep}))


def test_links_and_pipes_are_never_opened(tmp_path):
    link = zipfile.ZipInfo("lab.ipynb")
    link.external_attr = stat.S_IFLNK << 16
    write(tmp_path, {"ada/lab.ipynb": SOLVED, "bo/x": b"", "cy.zip": zipped({link: b"../ada"})})
    (tmp_path / "bo/lab.ipynb").symlink_to("../ada/lab.ipynb")
    (tmp_path / "bo/more").symlink_to("../ada")
    (tmp_path / "di").symlink_to("ada")
    os.mkfifo(tmp_path / "ed.ipynb")
    found = open_all(tmp_path)
    assert found.pop("ada").status is Status.GRADED
    assert {opened.status for opened in found.values()} == {Status.NO_NOTEBOOK}
    assert ["a link" in attention(opened) for opened in found.values()] == [True] * 3 + [False]
    assert "a pipe" in attention(found["ed"])


def prints(path, limits=LIMITS):
    return [identify(hand_in, limits)[1] for hand_in in find_hand_ins(path)]


def test_a_file_that_the_grader_cannot_read_is_not_the_students_fault(tmp_path, monkeypatch):
    def refuse(_):
        raise PermissionError(errno.EACCES, "Permission denied")

    readable = prints(write(tmp_path, {"ada.ipynb": SOLVED}))
    monkeypatch.setattr(Path, "read_bytes", refuse)
    opened = open_path(tmp_path / "ada.ipynb")
    assert opened.status is Status.GRADER_ERROR
    assert "Permission denied. That is not the student's fault" in attention(opened)
    assert prints(tmp_path) != readable


def test_damage_to_the_download_is_not_the_students_fault(tmp_path):
    data = with_header_bytes(zipped({"ada.ipynb": SOLVED, "bo.ipynb": SOLVED}), 16, b"\0\0\0\0")
    found = open_all(write(tmp_path, {"class.zip": data}) / "class.zip")
    assert [each.status for each in found.values()] == [Status.GRADED, Status.GRADER_ERROR]


@pytest.mark.parametrize("as_zip", [False, True])
def test_a_fingerprint_follows_content_names_and_limits_but_not_dates(tmp_path, as_zip):
    def of(folder, files, limits=LIMITS):
        files = files | {"bo.ipynb": SOLVED}
        path = write(tmp_path / folder, {"class.zip": zipped(files)} if as_zip else files)
        for file in path.rglob("*"):
            os.utime(file, (len(folder), len(folder)))
        return prints(path / "class.zip" if as_zip else path, limits)

    ada, bo = of("a", {"ada/lab.ipynb": SOLVED})
    assert of("later", {"ada/lab.ipynb": SOLVED}) == [ada, bo]
    changed = [
        of("b", {"ada/lab.ipynb": ipynb(solved(value="2"))}),
        of("c", {"ada/lab-checkpoint.ipynb": SOLVED}),
        of("d", {"ada/lab.ipynb": SOLVED, "ada/new.ipynb": b""}),
    ]
    assert [(first == ada, second == bo) for first, second in changed] == [(False, True)] * 3
    assert ada not in of("e", {"ada/lab.ipynb": SOLVED}, Limits(cells=3))


def test_intake_loads_no_slow_library():
    code = "import sys, regression_grader.intake; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert not {"numpy", "nbformat", "otter", "pandas", "jsonschema"}.intersection(loaded)
