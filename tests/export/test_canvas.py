"""Filling a Canvas gradebook, and the rules that hold for any file."""

from dataclasses import replace

import pytest

from classroom import ENVIRONMENT, run
from export.downloads import (
    CANVAS,
    decide,
    fill,
    for_canvas,
    hand_in,
    in_german_excel,
    lab,
    listed,
    prepare,
    record,
    table,
)
from regression_grader.errors import UserError
from regression_grader.export import export
from regression_grader.gradebook import Gradebook
from regression_grader.records import Attempt, Status
from regression_labs.records import Note

ADA, NAMESAKE, ZOE, BO = range(11, 15)


def test_totals_are_scaled_and_go_by_id(tmp_path):
    text, summary = fill(tmp_path, CANVAS, [hand_in(12, 0.5), hand_in(11, 6), hand_in(14, 0)])
    assert for_canvas(text) == {ADA: "7.50", NAMESAKE: "0.63", BO: "0.00"}
    assert "3 of 4 students" in summary
    assert "out of 8 are scaled to 10" in summary
    assert listed(summary, "no hand-in") == ["Ejemplo, Zoë (13)"]
    assert (tmp_path / "in.csv").read_bytes() == CANVAS.encode()


@pytest.mark.parametrize("status", sorted(set(Status) - {Status.GRADED}))
def test_a_hand_in_that_was_not_graded_gets_no_zero(tmp_path, status):
    text, summary = fill(tmp_path, CANVAS, [hand_in(11), hand_in(12, status)], allow_unmarked=True)
    assert for_canvas(text) == {ADA: "7.50"}
    assert listed(summary, "could not be graded") == [f"Example, Ada (12): {status}"]


def test_unmarked_answers_hold_a_total_back_until_marked_or_allowed(tmp_path):
    hand_ins = [hand_in(11), hand_in(12, written=None)]
    text, summary = fill(tmp_path, CANVAS, hand_ins)
    assert NAMESAKE not in for_canvas(text)
    assert listed(summary, "--allow-unmarked") == ["Example, Ada (12): 1 unmarked"]

    text, summary = fill(tmp_path, CANVAS, hand_ins, allow_unmarked=True)
    assert for_canvas(text)[NAMESAKE] == "7.50"
    assert listed(summary, "counted as 0") == ["Example, Ada (12): 1 unmarked"]

    with Gradebook.open(tmp_path / "graded") as book:
        book.mark("why", {"s_12": book.grade("s_12").score("why").version}, 2, "")
    assert for_canvas(fill(tmp_path, CANVAS, [])[0])[NAMESAKE] == "10.00"


def test_no_file_is_written_when_no_row_can_be_filled(tmp_path):
    with pytest.raises(UserError, match=r"(?s)Nothing was written.*Moodle.*--allow-unmarked"):
        fill(tmp_path, CANVAS, [hand_in(11, written=None), hand_in(12, platform="moodle")])
    assert not (tmp_path / "out.csv").exists()


def test_the_upload_can_undo_nothing_that_was_entered_since_the_download(tmp_path):
    text, _ = fill(tmp_path, CANVAS, [hand_in(11)])
    assert table(text) == [
        ["Student", "ID", "SIS User ID", "SIS Login ID", "Section", "Lab 3 (71)"],
        ["    Points Possible", "", "", "", "", "10.00"],
        ["Example, Ada", "11", "0042", "ada1", "A", "7.50"],
    ]


def showing(ada, namesake=""):
    return CANVAS.replace("4.50,,", f"4.50,{ada},").replace("5.00,,EX", f"5.00,{namesake},EX")


@pytest.mark.parametrize("overwrite", [False, True])
def test_grades_that_are_already_there(tmp_path, overwrite):
    download = showing("3.00", "ex").replace('B",,', 'B",,N/A').replace("1.00,,", "1.00,7.5,")
    text, summary = fill(tmp_path, download, map(hand_in, range(11, 15)), replace=overwrite)
    assert for_canvas(text) == {BO: "7.50"} | ({ADA: "7.50"} if overwrite else {})
    assert listed(summary, "replaced") == ["Example, Ada (11): 3.00 is now 7.50"] * overwrite
    assert len(listed(summary, "--replace")) == (not overwrite)
    assert listed(summary, "Left alone")[0] == "Example, Ada (12): excused"


def test_a_regrade_replaces_our_own_grade_and_leaves_one_typed_in(tmp_path):
    fill(tmp_path, CANVAS, [hand_in(11), hand_in(12)])
    fill(tmp_path, CANVAS, [hand_in(11, 5), hand_in(12, 5)])  # This one is never uploaded.
    text, summary = fill(tmp_path, showing("7.50", "3.00"), [hand_in(11, 4), hand_in(12, 4)])
    assert for_canvas(text) == {ADA: "5.00"}
    assert listed(summary, "--replace") == ["Example, Ada (12): 3.00 there, 5.00 here"]
    assert "out of date" not in fill(tmp_path, showing("5.00", "3.00"), [])[1]
    with pytest.raises(UserError, match=r"7\.50 there"):  # Ours once, but since typed in again.
        fill(tmp_path, showing("7.50", "3.00"), [])


def test_excuses_penalties_and_bonuses_reach_the_upload(tmp_path):
    graded = record(tmp_path / "graded", [hand_in(11, Status.UNREADABLE), hand_in(12), hand_in(13)])
    decide(graded, "s_11", "excuse", "Ill")
    decide(graded, "s_12", "adjust", -2, "Late")
    decide(graded, "s_13", "adjust", 4, "Found a typo")
    text, summary = fill(tmp_path, CANVAS, [])
    assert for_canvas(text) == {ADA: "EX", NAMESAKE: "5.00", ZOE: "12.50"}
    assert listed(summary, "penalty")[1] == "Example, Ada (12): -2 (Late)"
    decide(graded, "s_11", "excuse", "")
    assert listed(fill(tmp_path, showing("EX"), [])[1], "no longer") == ["Example, Ada (11): EX"]
    assert for_canvas(fill(tmp_path, showing("EX"), [hand_in(11)])[0])[ADA] == "7.50"


def test_a_groups_grade_goes_to_each_member_that_the_group_roster_lists(tmp_path):
    team = [hand_in(11, name="team_13")]
    text, summary = fill(tmp_path, CANVAS, team)
    assert for_canvas(text) == {ADA: "7.50"}
    assert listed(summary, "--groups") == ["Example, Ada (11): team_13"]
    groups = tmp_path / "groups.csv"
    groups.write_text("name,canvas_user_id,group_name\nA,11,Team_13\nZ,13,Team_2\nB,14,Team_13\n")
    assert for_canvas(fill(tmp_path, CANVAS, [], groups=groups)[0]) == {ADA: "7.50", BO: "7.50"}


@pytest.mark.parametrize(
    ("file", "owner"), [("owls_13_11_901_lab.ipynb", ADA), ("ejemplozoë_13_11_901_lab.ipynb", ZOE)]
)
def test_the_gradebook_settles_a_file_name_that_can_be_read_two_ways(tmp_path, file, owner):
    graded = replace(hand_in(13, name=file.split("_")[0]), attempt=Attempt("digest", 11, (file,)))
    assert for_canvas(fill(tmp_path, CANVAS, [graded])[0]) == {owner: "7.50"}


def test_one_export_fills_every_labs_column(tmp_path):
    record(tmp_path / "one", [hand_in(13, 4)], lab(1))
    record(tmp_path / "more/five", [hand_in(13, 2)], lab(5))
    _, into, out = prepare(tmp_path, CANVAS, [hand_in(11)])
    assert "plainly 05_topic_5's" in export(tmp_path, into, out)
    assert [row[5:] for row in table(out.read_text())] == [
        ["Lab 1 (70)", "Lab 3 (71)"],
        ["5.00", "10.00"],
        ["4.50", "7.50"],
        ["2.50", ""],
    ]
    for column in (["5=Lab 3 quiz"], []):  # It is remembered.
        export(tmp_path, into, out, column)
        assert table(out.read_text())[-1][5:] == ["2.50", "", "1.00"]
    with pytest.raises(UserError, match="would both go in"):
        export(tmp_path, into, out, ["5=71"])


def test_strangers_lateness_and_notes_are_listed(tmp_path):
    doubtful = hand_in(12, notes=(Note("Two notebooks.", attention=True),))
    _, summary = fill(tmp_path, CANVAS, [hand_in(11, late=True), doubtful, hand_in(42)])
    assert listed(summary, "no student") == ["s_42: no row has its id"]
    assert listed(summary, "Late") == ["Example, Ada (11)"]
    assert listed(summary, "look_at") == ["Example, Ada (12)"]


def test_a_plain_name_matches_only_an_id_or_login_of_exactly_one_row(tmp_path):
    download = CANVAS.replace(",bo,", ",12,")
    stems = ["0042", "Zoe@example.edu", "12", "zoe", "Example, Ada", "43"]
    text, summary = fill(tmp_path, download, map(hand_in, stems))
    assert for_canvas(text) == {ADA: "7.50", ZOE: "7.50"}
    assert '12: it fits Example, Ada (12) and ="=Sample, Bo" (14)' in listed(summary, "no student")
    assert len(listed(summary, "no student")) == 4


def test_of_two_hand_ins_for_one_row_one_counts_only_if_the_other_was_not_graded(tmp_path):
    hand_ins = [hand_in(11, Status.UNREADABLE), hand_in("ada1"), hand_in(12), hand_in("ada2", 1)]
    hand_ins += [hand_in("bo"), hand_in("bo.zip", 1, name="bo")]
    text, summary = fill(tmp_path, CANVAS, hand_ins)
    assert for_canvas(text) == {ADA: "7.50"}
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
    assert for_canvas(fill(tmp_path, download, [hand_in(11)])[0]) == {ADA: "6.00"}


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
        text, _ = fill(tmp_path, download, [], column=[column])
        assert for_canvas(text) == {ADA: "6.00"}


@pytest.mark.parametrize("column", ["ID", "Section", "Current Score", "Lab 9"])
def test_only_an_assignment_can_be_the_column(tmp_path, column):
    with pytest.raises(UserError, match="no assignment column"):
        fill(tmp_path, CANVAS, [hand_in(11)], column=[column])


def test_a_file_from_excel_keeps_its_form(tmp_path):
    text, _ = fill(tmp_path, in_german_excel(CANVAS), [hand_in(11)])
    assert for_canvas(text, ";") == {ADA: "7,50"}


def test_tabs_become_commas_as_canvas_reads_no_tabs(tmp_path):
    download = "".join("\t".join(row) + "\n" for row in table(CANVAS))
    assert for_canvas(fill(tmp_path, download, [hand_in(11)])[0]) == {ADA: "7.50"}


def test_bytes_that_are_not_utf_8_pass_through(tmp_path):
    fill(tmp_path, CANVAS.encode("cp1252"), [hand_in(13)])
    assert "Zoë".encode("cp1252") in (tmp_path / "out.csv").read_bytes()


def test_a_title_blank_rows_short_rows_other_letter_case_and_no_points(tmp_path):
    download = "Spring marks\n\nlastname,firstname, id ,section,lab 3 (7)\n,,,,\nExample,Ada,11,A"
    with pytest.raises(UserError, match=r"no points possible.*--points 8"):
        fill(tmp_path, download, [hand_in(11)])
    text, _ = fill(tmp_path, download, [], points=20)
    assert text == "LastName,FirstName,ID,Section,lab 3 (7)\nExample,Ada,11,A,15.00\n"
    with pytest.raises(UserError, match="Leave --points out"):
        fill(tmp_path, CANVAS, [], points=20)


def test_any_name_can_be_printed_whatever_the_encoding_of_the_output(tmp_path):
    directory, into, out = prepare(tmp_path, CANVAS.replace("Zoë", "明"), [hand_in(11)])
    windows = ENVIRONMENT | {"PYTHONIOENCODING": "cp1252"}
    done = run("export", directory, "--into", into, "--out", out, env=windows)
    assert (done.returncode, "Ejemplo, 明" in done.stdout) == (0, True)


@pytest.mark.parametrize(("points", "grade"), [('"1,000.00"', "750.00"), ("2.5", "1.88")])
def test_points_possible(tmp_path, points, grade):
    text, _ = fill(tmp_path, CANVAS.replace(",10.00", f",{points}"), [hand_in(11)])
    assert for_canvas(text) == {ADA: grade}


@pytest.mark.parametrize(
    ("download", "cause"),
    [
        (CANVAS.replace(",10.00", ",0.00"), "no points possible"),
        (CANVAS.replace(",10.00", ",ten"), "line 3 gives the points possible as 'ten'"),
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
