"""The zip that returns feedback, as each platform would deliver it."""

import io
from dataclasses import replace
from zipfile import ZipFile

import nbformat
import pytest

from export.downloads import MOODLE, changes, decide, fill, hand_in, listed, record
from regression_grader.errors import UserError
from regression_grader.export import people
from regression_grader.feedback import write_feedback
from regression_grader.feedback.wrapping import as_notebook
from regression_grader.gradebook import Gradebook
from regression_grader.intake import canvas
from regression_grader.markup import markdown
from regression_grader.records import Attempt, Status
from regression_grader.term import write_term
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
    hand_ins = [
        hand_in(11, platform="moodle", name="Ada_Example"),
        hand_in(12, 1, "moodle", name="Bo"),
    ]
    files, summary = returned(tmp_path, hand_ins)
    assert min(files) == "Ada Example_11_assignsubmission_file/feedback.html"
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


def test_with_no_worksheet_the_ta_says_whether_folders_are_groups(tmp_path):
    pandas = [hand_in(12, platform="moodle", name="Red Pandas")]
    with pytest.raises(UserError, match="Red Pandas may be a group"):
        returned(tmp_path, pandas, ask=lambda question: "Red Pandas" not in question)
    assert not (tmp_path / "back.zip").exists()
    student = [hand_in(12, platform="moodle", name="Jo Table 3rd")]
    assert len(returned(tmp_path / "other", student, ask=lambda _: True)[0]) == 1


@pytest.mark.parametrize("groups", [["Red Pandas", "Owls"], ["Section 0"]])
def test_another_assignments_worksheet_gives_nobody_a_groups_grade_or_page(tmp_path, groups):
    hand_ins = [hand_in(11 + n, platform="moodle", name=name) for n, name in enumerate(groups)]
    with pytest.raises(UserError, match="this class and assignment"):
        fill(tmp_path, MOODLE, hand_ins)
    with pytest.raises(UserError, match="no row has its id and name"):
        returned(tmp_path, [], worksheet=tmp_path / "in.csv")
    with Gradebook.open(tmp_path / "graded") as book:
        assert people.recall(book) == []


def test_a_total_by_hand_reaches_the_upload_the_page_and_the_term(tmp_path):
    pdf = hand_in(11, Status.NO_NOTEBOOK, "moodle", name="Ada Example")
    results = record(tmp_path / "graded", [pdf])
    decide(results, pdf.student.key, "give_total", 7, "Read the PDF.")
    decide(results, pdf.student.key, "adjust", -1, "Late.")
    assert list(changes(MOODLE, fill(tmp_path, MOODLE, [])[0]).values()) == ["75.00"]
    [page] = returned(tmp_path, [])[0].values()
    assert b"Marked by hand, 7 out of 8: Read the PDF." in page
    assert b"handing in this lab" not in page
    write_term(results)
    assert "Ada Example,6,6,8," in (results / "term.csv").read_text()


def test_a_plain_class_gets_its_pages_and_nothing_else_is_overwritten(tmp_path):
    files, summary = returned(tmp_path, [hand_in("ada"), hand_in("bo", written=None)])
    assert list(files) == ["ada.html", "bo.html"]
    assert listed(summary, "still to mark") == ["bo"]
    with ZipFile(tmp_path / "submissions.zip", "w") as download:
        download.writestr("ada.ipynb", "")
    for precious in ("graded/gradebook.sqlite", "submissions.zip"):
        with pytest.raises(UserError, match="new file name"):
            write_feedback(tmp_path / "graded", tmp_path / precious)
