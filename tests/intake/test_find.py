"""Who the students of a folder or a download are."""

import multiprocessing
import os
import pickle
import unicodedata
import zipfile
from concurrent.futures import ProcessPoolExecutor
from functools import partial

import psutil
import pytest

from intake.samples import (
    LABS,
    LIMITS,
    LINE,
    OTTER_ZIP,
    SOLVED,
    attention,
    ipynb,
    open_all,
    solved,
    write,
    zipped,
)
from regression_grader import course
from regression_grader.errors import UserError
from regression_grader.intake import find_hand_ins, open_hand_in
from regression_grader.records import Status, Student

CANVAS = {
    "exampleada_11_501_03_regression_line.ipynb": SOLVED,
    "exampleada_11_502_essay.pdf": b"%PDF-1.7",
    "exampleada_LATE_12_503_03_regression_line-1.ipynb": SOLVED,
    f"de_ejemplozoë_13_504_{OTTER_ZIP}": zipped({"03_regression_line.ipynb": SOLVED}),
    "samplebo_14_text.html": b"<html>See my e-mail.</html>",
}
CANVAS_STUDENTS = [
    Student("de_ejemplozoë_13", "de_ejemplozoë", "canvas", "13"),
    Student("exampleada_11", "exampleada", "canvas", "11"),
    Student("exampleada_12", "exampleada", "canvas", "12", late=True),
    Student("samplebo_14", "samplebo", "canvas", "14"),
]
MOODLE = {
    "Ada Example_21_assignsubmission_file/lab.ipynb": SOLVED,
    "Ada Example_21_assignsubmission_onlinetext/onlinetext.html": b"<html></html>",
    "Ada Example_22_assignsubmission_file_/work/lab.ipynb": SOLVED,
    "Zoë O. Ejemplo_23_assignsubmission_file_lab_1_2_final.ipynb": SOLVED,
}
MOODLE_STUDENTS = [
    Student("Ada Example_21", "Ada Example", "moodle", "21"),
    Student("Ada Example_22", "Ada Example", "moodle", "22"),
    Student("Zoë O. Ejemplo_23", "Zoë O. Ejemplo", "moodle", "23"),
]


@pytest.fixture(autouse=True)
def _small_course(monkeypatch):
    monkeypatch.setattr(course, "all_labs", lambda: LABS)


def students(path, ignore=None):
    return [hand_in.student for hand_in in find_hand_ins(path, ignore)]


def keys(path, ignore=None):
    return [student.key for student in students(path, ignore)]


def inside(folder, files):
    return {f"{folder}/{name}": content for name, content in files.items()}


def as_zip(folder, files, name="submissions.zip"):
    return write(folder, {name: zipped(files)}) / name


def as_mac_zip(folder, files):
    """Wrapped, with resource forks, and with decomposed UTF-8 names that are not flagged."""

    class Unflagged(zipfile.ZipInfo):
        def _encodeFilenameFlags(self):
            return unicodedata.normalize("NFD", self.filename).encode(), self.flag_bits

    litter = {f"__MACOSX/all/._{name}": b"\0\5" for name in files} | {"all/.DS_Store": b"\0"}
    return as_zip(folder, {Unflagged(n): c for n, c in (inside("all", files) | litter).items()})


PACKINGS = {
    "unpacked": write,
    "zipped": as_zip,
    "zip with no extension": lambda folder, files: as_zip(folder, files, "download"),
    "wrapped": lambda folder, files: write(folder, inside("submissions", files)),
    "zip alone in a folder": lambda folder, files: as_zip(folder, files).parent,
    "zipped on a Mac": as_mac_zip,
    "zipped by PowerShell": lambda folder, files: as_zip(
        folder, {name.replace("/", "\\"): data for name, data in inside("all", files).items()}
    ),
}


@pytest.mark.parametrize("packing", PACKINGS)
@pytest.mark.parametrize(
    ("files", "expected"), [(CANVAS, CANVAS_STUDENTS), (MOODLE, MOODLE_STUDENTS)]
)
def test_a_download_gives_the_same_students_however_it_is_packed(
    tmp_path, packing, files, expected
):
    path = PACKINGS[packing](tmp_path, files)
    assert students(path) == expected
    assert [opened.cells for opened in open_all(path).values()][:3] == [solved()] * 3


@pytest.mark.parametrize("files", [CANVAS, MOODLE])
def test_a_key_does_not_depend_on_who_else_has_handed_in(tmp_path, files):
    everyone = keys(as_zip(tmp_path, files))
    for number, (name, content) in enumerate(files.items()):
        [key] = keys(as_zip(tmp_path, {name.replace("LATE_", ""): content}, f"{number}.zip"))
        assert key in everyone


def test_older_canvas_downloads_say_late_in_lower_case(tmp_path):
    write(tmp_path, {"exampleada_late_11_501_lab.ipynb": SOLVED})
    assert [(s.key, s.late) for s in students(tmp_path)] == [("exampleada_11", True)]


def test_anonymous_canvas_hand_ins_have_no_gradebook_id(tmp_path):
    write(tmp_path, {"anon_aB3x9_7_lab.ipynb": SOLVED, "LATE_anon_12345_8_lab.ipynb": SOLVED})
    assert [(s.platform_id, s.late) for s in students(tmp_path)] == [
        ("anon_12345", True),
        ("anon_aB3x9", False),
    ]


def test_a_file_added_to_a_download_is_a_student_too(tmp_path):
    found = students(write(tmp_path, CANVAS | {"emailed.ipynb": SOLVED}))
    assert set(found) == {*CANVAS_STUDENTS, Student("emailed", "emailed")}


def test_one_students_file_or_folder_from_a_download_keeps_its_id(tmp_path):
    write(tmp_path, CANVAS | MOODLE)
    assert students(tmp_path / f"de_ejemplozoë_13_504_{OTTER_ZIP}") == CANVAS_STUDENTS[:1]
    assert students(tmp_path / "Ada Example_21_assignsubmission_file") == MOODLE_STUDENTS[:1]


@pytest.mark.parametrize(
    "stems",
    [
        [OTTER_ZIP.removesuffix(".zip")],
        ["ada_2027_10_12_lab", "bo_2026_11_13_lab"],
        ["ada_10_12_2027_lab"],
        ["ada_1234_03_regression_line"],
        ["ada_3_1_final", "bo_3_1_final"],
        ["ada", "bo", "cy_12_34_final"],
        ["Ada_12_34_final"],
    ],
)
def test_digits_in_a_plain_name_are_not_canvas_ids(tmp_path, stems):
    write(tmp_path, {f"{stem}.ipynb": SOLVED for stem in stems})
    assert students(tmp_path) == [Student(stem, stem) for stem in stems]


@pytest.mark.parametrize("packing", ["unpacked", "zipped", "zipped on a Mac"])
def test_each_entry_of_a_plain_class_is_a_student(tmp_path, packing):
    files = {
        "ada.ipynb": SOLVED,
        "bo.ipynb.json": SOLVED,
        "cy.zip": zipped({"lab.ipynb": SOLVED}),
        "di.example/lab.ipynb": SOLVED,
        "ed.pdf": b"%PDF",
        ".DS_Store": b"",
        "._ada.ipynb": b"",
        "Thumbs.db": b"",
        ".ipynb_checkpoints/ada-checkpoint.ipynb": SOLVED,
    }
    found = open_all(PACKINGS[packing](tmp_path, files))
    assert list(found) == ["ada", "bo", "cy", "di.example", "ed"]
    assert [each.status for each in found.values()] == [Status.GRADED] * 4 + [Status.NO_NOTEBOOK]


def test_entries_with_one_stem_each_get_a_row_and_a_note(tmp_path):
    names = ["ada.ipynb", "ADA.ipynb", "Ada.ipynb", "ada.json", "ada/lab.ipynb"]
    files = dict.fromkeys([*names, "bo.ipynb"], SOLVED) | {"bo.pdf": b"%PDF"}
    found = open_all(as_zip(tmp_path, files))
    assert found.pop("bo").notes == ()
    assert len({key.casefold() for key in found}) == len(names)
    assert all("same name" in attention(opened) for opened in found.values())


@pytest.mark.parametrize(
    "names",
    [
        ["03_regression_line.ipynb", "__zip_filename__", ".OTTER_LOG"],
        ["mine/03_regression_line.ipynb", "mine/data/galton.csv", "__MACOSX/mine/._x.ipynb"],
        ["03_regression_line.ipynb", "03_regression_line-Copy1.ipynb", "Untitled2.ipynb"],
        ["Lab 3.ipynb", "Lab 3 (1).ipynb", "experiments.ipynb", OTTER_ZIP],
        ["ada_lab3.ipynb", "ada_lab3_final.ipynb", "essay.pdf"],
        [f"labs/{lab.name}/{lab.name}.ipynb" for lab in LABS],
    ],
)
def test_one_students_zip_is_one_hand_in(tmp_path, names):
    assert keys(as_zip(tmp_path, dict.fromkeys(names, SOLVED), "ada.zip")) == ["ada"]


@pytest.mark.parametrize(
    "stems",
    [
        ["s1", "s2"],
        ["1001", "1002"],
        ["01_ada", "02_bo"],
        ["ada_03_regression_line", "bo_03_regression_line"],
        ["lab3_1001", "lab3_1002"],
        ["ada_lab3", "bo_lab3"],
    ],
)
def test_a_zip_named_for_several_people_is_a_class(tmp_path, stems):
    assert keys(as_zip(tmp_path, {f"{stem}.ipynb": SOLVED for stem in stems})) == stems


def test_a_folder_with_one_students_folder_is_that_student(tmp_path):
    assert keys(write(tmp_path, {"ada/one.ipynb": SOLVED, "ada/two.ipynb": SOLVED})) == ["ada"]


@pytest.mark.parametrize("out", ["out", "results/lab 3", "ada/out"])
def test_the_output_folder_is_nobodys_hand_in(tmp_path, out):
    write(tmp_path, {"ada/lab.ipynb": SOLVED, f"{out}/other.ipynb": ipynb(solved(value="2"))})
    [hand_in] = find_hand_ins(tmp_path, tmp_path / out)
    assert open_hand_in(hand_in, LINE, LIMITS).notes == ()


def test_a_name_that_is_not_text_can_be_stored(tmp_path):
    try:
        write(tmp_path, {"a\n\udce9.ipynb": SOLVED})
    except OSError:
        pytest.skip("this file system takes only UTF-8 names")
    assert keys(tmp_path) == ["a \ufffd"]


def test_a_path_with_no_hand_ins_says_so(tmp_path):
    write(tmp_path, {"litter/.DS_Store": b"", "empty.zip": zipped({})})
    os.mkfifo(tmp_path / "pipe")
    causes = {"gone": "no file", "litter": "no hand-ins", "empty.zip": "no hand-ins"}
    for name, cause in (causes | {"pipe": "neither", "empty.zip/x": "Cannot read"}).items():
        with pytest.raises(UserError, match=cause):
            find_hand_ins(tmp_path / name)
    with pytest.raises(UserError, match="another folder"):
        find_hand_ins(tmp_path, ignore=tmp_path)


@pytest.mark.parametrize("files", [CANVAS, MOODLE])
def test_a_download_that_is_cut_short_is_not_taken_for_one_hand_in(tmp_path, files):
    write(tmp_path, {"all.zip": zipped(files)[:-99], "ada.zip": zipped({"a.ipynb": SOLVED})[:-99]})
    with pytest.raises(UserError, match="Download it again"):
        find_hand_ins(tmp_path / "all.zip")
    assert open_all(tmp_path / "ada.zip")["ada"].status is Status.UNREADABLE


def test_workers_read_one_zip_at_once_and_none_holds_it_open(tmp_path):
    work = {f"s_{n}_{n}_lab.ipynb": ipynb(solved(value=str(n))) for n in range(100, 300)}
    path = as_zip(tmp_path, work)
    hand_ins = find_hand_ins(path)
    assert pickle.loads(pickle.dumps(hand_ins)) == hand_ins
    open_one = partial(open_hand_in, lab=LINE, limits=LIMITS, labs=LABS)
    open_one(hand_ins[0])
    assert str(path) not in [file.path for file in psutil.Process().open_files()]
    with ProcessPoolExecutor(2, multiprocessing.get_context("fork")) as pool:
        found = [opened.cells for opened in pool.map(open_one, hand_ins, chunksize=25)]
    assert found == [solved(value=str(n)) for n in range(100, 300)]


def test_a_zip_replaced_during_grading_never_gives_another_students_work(tmp_path):
    first, _ = find_hand_ins(as_zip(tmp_path, {"ada.ipynb": SOLVED, "bo.ipynb": SOLVED}))
    as_zip(tmp_path, {"cyrus.ipynb": SOLVED})
    opened = open_hand_in(first, LINE, LIMITS)
    assert opened.status is Status.GRADER_ERROR
    assert "changed during grading" in attention(opened)
