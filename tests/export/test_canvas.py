"""Filling a Canvas gradebook, and the rules that hold for any file."""

import pytest

from export.downloads import CANVAS, changes, fill, hand_in, in_german_excel, listed, prepare, table
from regression_grader.errors import UserError
from regression_grader.export import export
from regression_grader.gradebook import Gradebook
from regression_grader.records import Status
from regression_labs.records import Note

ADA, NAMESAKE, ZOE, BO = ((row, 6) for row in range(3, 7))


def test_totals_are_scaled_and_go_by_id_and_nothing_else_changes(tmp_path):
    text, summary = fill(tmp_path, CANVAS, [hand_in(12, 0.5), hand_in(11, 6), hand_in(14, 0)])
    assert changes(CANVAS, text) == {ADA: "7.50", NAMESAKE: "0.63", BO: "0.00"}
    assert "3 of 4 students" in summary
    assert "out of 8 are scaled to the file's 10" in summary
    assert listed(summary, "no hand-in") == ["Ejemplo, Zoë (13)"]
    assert (tmp_path / "in.csv").read_bytes() == CANVAS.encode()


@pytest.mark.parametrize("status", sorted(set(Status) - {Status.GRADED}))
def test_a_hand_in_that_was_not_graded_gets_no_zero(tmp_path, status):
    text, summary = fill(tmp_path, CANVAS, [hand_in(11), hand_in(12, status)], allow_unmarked=True)
    assert changes(CANVAS, text) == {ADA: "7.50"}
    assert listed(summary, "could not be graded") == [f"Example, Ada (12): {status}"]


def test_unmarked_answers_hold_a_total_back_until_marked_or_allowed(tmp_path):
    hand_ins = [hand_in(11), hand_in(12, written=None)]
    text, summary = fill(tmp_path, CANVAS, hand_ins)
    assert NAMESAKE not in changes(CANVAS, text)
    assert listed(summary, "--allow-unmarked") == ["Example, Ada (12): 1 unmarked"]

    text, summary = fill(tmp_path, CANVAS, hand_ins, allow_unmarked=True)
    assert changes(CANVAS, text)[NAMESAKE] == "7.50"
    assert listed(summary, "counted as 0") == ["Example, Ada (12): 1 unmarked"]

    with Gradebook.open(tmp_path / "graded") as book:
        book.mark("why", {"s_12": book.grade("s_12").score("why").version}, 2, "")
    assert changes(CANVAS, fill(tmp_path, CANVAS, [])[0])[NAMESAKE] == "10.00"


def test_no_file_is_written_when_no_row_can_be_filled(tmp_path):
    with pytest.raises(UserError, match=r"(?s)Nothing was written.*Moodle.*--allow-unmarked"):
        fill(tmp_path, CANVAS, [hand_in(11, written=None), hand_in(12, platform="moodle")])
    assert not (tmp_path / "out.csv").exists()


def test_grades_that_are_already_there(tmp_path):
    download = (
        CANVAS.replace("4.50,,", "4.50,3.00,")
        .replace("5.00,,EX", "5.00,ex,EX")
        .replace('B",,', 'B",,N/A')
        .replace("1.00,,", "1.00,7.5,")
    )
    text, summary = fill(tmp_path, download, [hand_in(who) for who in (11, 12, 13, 14)])
    assert changes(download, text) == {ADA: "7.50"}
    assert listed(summary, "replaced") == ["Example, Ada (11): 3.00 is now 7.50"]
    assert listed(summary, "Left alone")[0] == "Example, Ada (12): excused"


def test_strangers_lateness_and_notes_are_listed(tmp_path):
    doubtful = hand_in(12, notes=(Note("Two notebooks.", attention=True),))
    _, summary = fill(tmp_path, CANVAS, [hand_in(11, late=True), doubtful, hand_in(42)])
    assert listed(summary, "no student") == ["s_42: no row has its id"]
    assert listed(summary, "Late") == ["Example, Ada (11)"]
    assert listed(summary, "notes") == ["Example, Ada (12)"]


def test_a_plain_name_matches_only_an_id_or_login_of_exactly_one_row(tmp_path):
    download = CANVAS.replace(",bo,", ",12,")
    stems = ["0042", "Zoe@example.edu", "12", "zoe", "Example, Ada", "43"]
    text, summary = fill(tmp_path, download, map(hand_in, stems))
    assert changes(download, text) == {ADA: "7.50", ZOE: "7.50"}
    assert "12: it fits lines 5 and 7" in listed(summary, "no student")
    assert len(listed(summary, "no student")) == 4


def test_of_two_hand_ins_for_one_row_one_counts_only_if_the_other_was_not_graded(tmp_path):
    hand_ins = [hand_in(11, Status.UNREADABLE), hand_in("ada1"), hand_in(12), hand_in("ada2", 1)]
    hand_ins += [hand_in("bo"), hand_in("bo.zip", 1, name="bo")]
    text, summary = fill(tmp_path, CANVAS, hand_ins)
    assert changes(CANVAS, text) == {ADA: "7.50"}
    assert len(listed(summary, "more than one")) == 2


def titled(*titles):
    columns = ",".join(f"{title} ({number})" for number, title in enumerate(titles, 70))
    blanks = "," * len(titles)
    points = ",8" * len(titles)
    return f"Student,ID,Section,{columns}\nPoints Possible,,{points}\nAda,11,A{blanks}\n"


@pytest.mark.parametrize(
    "title", ["03_regression_line", "LAB03", "Lab 3: The Regression Line", "Regression line"]
)
def test_the_labs_column_is_found(tmp_path, title):
    download = titled("Lab 13", "Lab 30", "Quiz 3", "Regression line quiz", title)
    assert changes(download, fill(tmp_path, download, [hand_in(11)])[0]) == {(2, 7): "6.00"}


@pytest.mark.parametrize(
    "titles",
    [
        ("Lab 3", "Lab 3"),
        ("Lab 3: Pendulums", "Homework 3"),
        ("Lab 3", "Lab 5: Regression line"),
        ("Lab 4", "Regression effect"),
    ],
)
def test_a_doubtful_column_is_asked_for(tmp_path, titles):
    download = titled(*titles)
    with pytest.raises(UserError, match=r"(?s)--column.*\(71\)"):
        fill(tmp_path, download, [hand_in(11)])
    for column in (f"{titles[1].upper()} (71)", "71"):
        text, _ = fill(tmp_path, download, [], column=column)
        assert changes(download, text) == {(2, 4): "6.00"}


@pytest.mark.parametrize("column", ["ID", "Section", "Current Score", "Lab 9"])
def test_only_an_assignment_can_be_the_column(tmp_path, column):
    with pytest.raises(UserError, match="no assignment column"):
        fill(tmp_path, CANVAS, [hand_in(11)], column=column)


def test_a_file_from_excel_keeps_its_form(tmp_path):
    download = in_german_excel(CANVAS)
    text, _ = fill(tmp_path, download, [hand_in(11)])
    assert text == download.replace("4,5;;", "4,5;7,50;")


def test_bytes_that_are_not_utf_8_pass_through(tmp_path):
    download = CANVAS.encode("cp1252")
    _, summary = fill(tmp_path, download, [hand_in(11)])
    assert (tmp_path / "out.csv").read_bytes() == download.replace(b"4.50,,", b"4.50,7.50,")
    assert listed(summary, "no hand-in")[1] == "Ejemplo, Zo\ufffd (13)"


def test_a_title_blank_rows_short_rows_and_other_letter_case(tmp_path):
    download = "Spring marks\n\nlastname,firstname, id ,section,lab 3 (7)\n,,,,\nExample,Ada,11,A"
    text, summary = fill(tmp_path, download, [hand_in(11)])
    assert text == download + ",6.00"
    assert "no points possible" in summary
    assert "above line 3" in summary


@pytest.mark.parametrize(("points", "grade"), [('"1,000.00"', "750.00"), ("2.5", "1.88")])
def test_points_possible(tmp_path, points, grade):
    text, _ = fill(tmp_path, CANVAS.replace(",10.00", f",{points}"), [hand_in(11)])
    assert table(text)[3][6] == grade


@pytest.mark.parametrize(
    ("download", "cause"),
    [
        (CANVAS.replace(",10.00", ",0.00"), "line 3 gives the points possible as '0.00'"),
        (CANVAS.replace(",10.00", ",1.000"), "may or may not mean thousands"),
        (CANVAS.replace('"A, B",', "A, B,"), "line 6 has more cells"),
        (CANVAS + '"Cut', "quotation marks on line 9"),
        (CANVAS.encode("utf-16"), "CSV UTF-8"),
        (b"PK\3\4\0\xff", "CSV UTF-8"),
        (b"", "neither"),
    ],
    ids=lambda value: value[:12],
)
def test_a_file_that_could_be_misread_is_refused(tmp_path, download, cause):
    with pytest.raises(UserError, match=cause):
        fill(tmp_path, download, [hand_in(11)])


@pytest.mark.parametrize(
    "out", ["in.csv", "link.csv", "graded", "graded/gradebook.sqlite", "graded/grades.csv", "a.zip"]
)
def test_nothing_that_matters_is_overwritten(tmp_path, out):
    directory, into, _ = prepare(tmp_path, CANVAS, [hand_in(11)])
    (tmp_path / "link.csv").symlink_to(into)
    (tmp_path / "a.zip").write_bytes(b"PK")
    before = {path: path.read_bytes() for path in tmp_path.rglob("*.*")}
    with pytest.raises(UserError, match="Give --out a new file name"):
        export(directory, into, tmp_path / out)
    assert {path: path.read_bytes() for path in tmp_path.rglob("*.*")} == before


def test_paths_that_cannot_be_used(tmp_path):
    directory, into, out = prepare(tmp_path, CANVAS, [hand_in(11)])
    with pytest.raises(UserError, match=r"Cannot read .*gone\.csv"):
        export(directory, tmp_path / "gone.csv", out)
    with pytest.raises(UserError, match="Cannot write"):
        export(directory, into, into / "out.csv")
