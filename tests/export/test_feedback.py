"""The zip that returns feedback, as each platform would deliver it."""

import io
from dataclasses import replace
from zipfile import ZipFile

import nbformat
import pytest

from export.downloads import MOODLE, fill, hand_in, listed, record
from regression_grader.errors import UserError
from regression_grader.feedback import write_feedback
from regression_grader.feedback.wrapping import as_notebook
from regression_grader.intake import canvas
from regression_grader.markup import markdown
from regression_grader.records import Attempt, Status
from regression_labs.records import Note


def returned(folder, hand_ins, **options):
    summary = write_feedback(record(folder / "graded", hand_ins), folder / "back.zip", **options)
    with ZipFile(folder / "back.zip") as archive:
        return {name: archive.read(name) for name in archive.namelist()}, summary


def from_canvas(*files, points=6, order=1, notes=()):
    student = canvas.read_download(files)[files[0]].student
    attempt = Attempt(files[0], order, files, files[-1])
    return replace(hand_in(1, points, notes=notes), student=student, attempt=attempt)


def test_canvas_gets_the_kind_of_file_that_each_student_handed_in(tmp_path):
    secret = Note("Ask Bo about this.", True, kind="doubt")
    files, summary = returned(
        tmp_path,
        [
            from_canvas("ada_11_501_scratch.ipynb", "ada_11_502_lab.ipynb"),
            from_canvas("bo_LATE_12_503_lab_2027_10_12T10_11_12_123456.zip", notes=(secret,)),
            from_canvas("cy_13_504_lab.pdf", points=Status.NO_NOTEBOOK),
            from_canvas("di_14_text.html", points=Status.NO_NOTEBOOK),
            hand_in("emailed"),
        ],
    )
    notebook, archive = files.values()
    assert [name[:14] for name in files] == ["ada_11_502_lab", "bo_LATE_12_503"]
    notebook = nbformat.reads(notebook.decode(), 4)
    nbformat.validate(notebook)
    assert "<bdi>ada</bdi>" in notebook.cells[0].source
    page = ZipFile(io.BytesIO(archive)).read("feedback.html").decode()
    assert "<bdi>bo</bdi>" in page
    assert secret.text not in page
    assert [entry[:2] for entry in listed(summary, "by hand")] == ["cy", "di", "em"]
    assert "Re-Upload Submissions" in summary


@pytest.mark.parametrize(
    ("file", "name"),
    [
        ("team_3_4503_9003_lab.ipynb", "feedback_4503_9003_feedback.ipynb"),
        ("ada_11_501_anon_lab.zip", "feedback_11_501_feedback.zip"),
        ("LATE_anon_aB3_501_lab.ipynb", "LATE_anon_aB3_501_lab.ipynb"),
    ],
)
def test_a_name_that_canvas_would_misread_is_changed(tmp_path, file, name):
    assert list(returned(tmp_path, [from_canvas(file)])[0]) == [name]


def test_a_notebook_shows_formulas_and_leaves_dollars_alone():
    page = "<main>{}</main>".format(markdown(r"As $\frac{a}{b} < 1$, it costs $5."))
    [cell] = nbformat.reads(as_notebook(page).decode(), 4).cells
    assert "<span>$</span>5" in cell.source
    assert r"$\frac{a}{b} \lt  1$" in cell.source


def test_canvas_gets_the_latest_upload_that_can_hold_a_page(tmp_path):
    files = ["ada_11_502_lab.zip", "ada_11_501_lab.ipynb", "ada_11_503_lab.pdf"]
    attempts = [from_canvas(file, order=int(file[7:10])) for file in files]
    assert list(returned(tmp_path, attempts)[0]) == files[:1]


def test_moodle_gets_a_folder_for_each_participant_but_a_draft(tmp_path):
    hand_ins = [hand_in(11, platform="moodle", name="Ada_A"), hand_in(12, 1, "moodle", name="Bo")]
    files, summary = returned(tmp_path, hand_ins)
    assert min(files) == "Ada A_11_assignsubmission_file/feedback.html"
    assert summary.index("worksheet first") < summary.index("Upload multiple feedback files")
    worksheet = MOODLE.replace("ada2@example.edu,Submitted", "ada2@example.edu,Draft (not yet)")
    fill(tmp_path, worksheet, [hand_in("zoe@example.edu")])
    files, summary = returned(tmp_path, [])
    assert sorted(name.split("_")[1] for name in files) == ["11", "13"]
    assert listed(summary, "draft") == ["Ada Example (12)"]


def test_a_moodle_groups_page_goes_to_its_members_and_nobody_else(tmp_path):
    with pytest.raises(UserError, match="may be a group"):
        returned(tmp_path, [hand_in(12, platform="moodle", name="Section 0")])
    worksheet = tmp_path / "worksheet.csv"
    worksheet.write_text(
        "Identifier,Group,Grade,Maximum Grade\nParticipant 11,Section 0,,8\n"
        "Participant 12,Section 1,,8\nParticipant 13,Section 0,,8\n"
    )
    files, _ = returned(tmp_path, [], worksheet=worksheet)
    assert [name.split("_")[1] for name in files] == ["11", "13"]


def test_a_plain_class_gets_its_pages_and_nothing_else_is_overwritten(tmp_path):
    files, summary = returned(tmp_path, [hand_in("ada"), hand_in("bo", written=None)])
    assert list(files) == ["ada.html", "bo.html"]
    assert listed(summary, "still to mark") == ["bo"]
    with ZipFile(tmp_path / "submissions.zip", "w") as download:
        download.writestr("ada.ipynb", "")
    for precious in ("graded/gradebook.sqlite", "submissions.zip"):
        with pytest.raises(UserError, match="new file name"):
            write_feedback(tmp_path / "graded", tmp_path / precious)
