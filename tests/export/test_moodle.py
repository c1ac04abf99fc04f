"""Filling a Moodle grading worksheet."""

import os
from functools import partial

import pytest

from export import downloads
from export.downloads import MOODLE, changes, decide, fill, in_german_excel, listed, record
from regression_grader.errors import UserError
from regression_grader.export import export

hand_in = partial(downloads.hand_in, platform="moodle")

GERMAN = """\
ID,Vollständiger Name,ID-Nummer,Status,Bewertung,Bestwertung,Änderbar,Abgabe,Bewertet
Teilnehmer/in11,Ada Beispiel,4001,Abgegeben,,"10,00",Ja,-,-
Teilnehmer/in12,Bo Muster,4002,Abgegeben,"2,00","10,00",Ja,-,-
"""


def test_grades_go_by_participant_id(tmp_path):
    text, summary = fill(tmp_path, MOODLE, [hand_in(11, 3), hand_in(12, 6), hand_in(1)])
    assert changes(MOODLE, text) == {(1, 4): "37.50", (2, 4): "75.00"}
    assert text.startswith("\ufeffIdentifier")
    assert listed(summary, "no hand-in") == ["Zoë Ejemplo (13)"]
    assert listed(summary, "no student") == ["s_1: no row has its id"]


def test_a_plain_name_matches_an_address(tmp_path):
    text, _ = fill(tmp_path, MOODLE, [hand_in("zoe@example.edu"), hand_in("Ada Example")])
    assert changes(MOODLE, text) == {(3, 4): "75.00"}


def test_a_worksheet_from_excel(tmp_path):
    download = in_german_excel(MOODLE)
    text, summary = fill(tmp_path, download, [hand_in(12, 1)])
    assert changes(download, text, ";") == {(2, 4): "12.50"}
    assert "separator semicolon" in summary


@pytest.mark.parametrize("title", ["", "Lab 3\n\n"])
@pytest.mark.parametrize("column", [[], ["bewertung"]])
def test_in_another_language_every_grade_gets_a_decimal_point(tmp_path, title, column):
    text, summary = fill(tmp_path, title + GERMAN, [hand_in(11), hand_in(12)], column=column)
    assert changes(GERMAN, text) == {(1, 4): "7.50", (2, 4): "2.00"}
    assert listed(summary, "--replace") == ["Bo Muster (12): 2,00 there, 7.50 here"]


def test_a_regrade_in_another_language_gets_a_date_that_moodle_can_read(tmp_path):
    fill(tmp_path, GERMAN, [hand_in(11)])
    later = GERMAN.replace(',,"10,00",Ja,-,-', ',"7,50","10,00",Ja,-,"4. Januar 2027, 10:00"')
    directory, into, out = downloads.prepare(tmp_path, later, [hand_in(11, 4)])
    os.utime(into, (1_800_000_000, 1_800_000_000))
    export(directory, into, out)
    assert changes(later, out.read_text()) == {
        (1, 4): "5.00",
        (1, 8): "2027-01-15T08:00:00+00:00",
        (2, 4): "2.00",
    }


def test_a_regrade_into_the_first_worksheet_says_what_to_do(tmp_path):
    assert "out of date" not in fill(tmp_path, MOODLE, [hand_in(11)])[1]
    assert "out of date: download it again" in fill(tmp_path, MOODLE, [hand_in(11, 4)])[1]


@pytest.mark.parametrize(
    ("download", "state", "late", "draft"),
    [
        (MOODLE, "Submitted", " - 2 days late - Not marked", "Draft (not submitted) - Not marked"),
        (GERMAN.replace('"2,00"', ""), "Abgegeben", " - 2 Tage zu spät", "Entwurf (nicht fertig)"),
    ],
    ids=["English", "German"],
)
def test_late_work_is_listed_and_a_draft_waits(tmp_path, download, state, late, draft):
    download = download.replace(f"{state},", f"{state}{late},", 1).replace(f"{state},", f"{draft},")
    text, summary = fill(tmp_path, download, [hand_in(11), hand_in(12)])
    assert list(changes(download, text)) == [(1, 4)]
    assert late in listed(summary, "Late")[0]
    assert "(12)" in listed(summary, "--allow-drafts")[0]
    text, summary = fill(tmp_path, download, [], allow_drafts=True)
    assert list(changes(download, text)) == [(1, 4), (2, 4)]
    assert "(12)" in listed(summary, "from a draft")[0]


def test_what_a_worksheet_cannot_say_is_listed(tmp_path):
    graded = record(tmp_path / "graded", [hand_in(11), hand_in(12)])
    decide(graded, "s_11", "excuse", "Ill")
    decide(graded, "s_12", "adjust", 4, "Found a typo")
    text, summary = fill(tmp_path, MOODLE, [])
    assert changes(MOODLE, text) == {(2, 4): "100.00"}
    assert listed(summary, "exclude the grade") == ["Ada Example (11): Ill"]
    assert listed(summary, "maximum") == ["Ada Example (12): 125.00 is 100.00"]


def test_where_two_columns_could_be_the_grade_it_asks(tmp_path):
    download = (
        "ID,Name,Telefon,Jahrgang,Status,Bewertung,Bestwertung,Änderbar,Bewertet\n"
        "Teilnehmer/in11,Ada Beispiel,,2027,Abgegeben,,16,Ja,-\n"
    )
    with pytest.raises(UserError, match=r"(?s)--column.*Bewertung"):
        fill(tmp_path, download, [hand_in(11)])
    text, _ = fill(tmp_path, download, [], column=["Bewertung"])
    assert changes(download, text) == {(1, 5): "12.00"}


@pytest.mark.parametrize(
    "download",
    [MOODLE.replace("Maximum Grade", "Scale"), GERMAN.replace("10,00", "gut\nschlecht")],
    ids=["English", "German"],
)
def test_a_scale_is_refused(tmp_path, download):
    with pytest.raises(UserError, match="scale of words"):
        fill(tmp_path, download, [hand_in(11)])


def test_the_maximum_cannot_be_the_column(tmp_path):
    with pytest.raises(UserError, match="not its grade column"):
        fill(tmp_path, MOODLE, [hand_in(11)], column=["Maximum grade"])


def test_the_column_before_the_maximum_is_not_filled_if_the_grade_column_is_gone(tmp_path):
    download = MOODLE.replace("Grade,", "", 1).replace(",,100.00", ",100.00")
    with pytest.raises(UserError, match="no grade column"):
        fill(tmp_path, download, [hand_in(11)])


def test_a_locked_grade_is_left_alone(tmp_path):
    download = MOODLE.replace("Yes", "No", 1)
    text, summary = fill(tmp_path, download, [hand_in(11), hand_in(12)])
    assert changes(download, text) == {(2, 4): "75.00"}
    assert listed(summary, "Left alone") == ["Ada Example (11): locked"]


@pytest.mark.parametrize("header", ["Identifier,Full name,Status,Group", "ID,Nom,Statut,Groupe"])
def test_a_groups_grade_goes_to_its_members_and_not_by_its_id(tmp_path, header):
    download = f"{header},Note,Maximum,Modifiable\n".replace("Group,Note", "Group,Grade") + (
        "Participant 1,Ada,Done,Team_1.1 (am),,8,Yes\n"
        "Participant 2,Bo,Done,Team 11,,8,Yes\n"
        "Participant 3,Cy,Done,Team_1.1 (am),,8,Yes\n"
    )
    teams = [hand_in(2, name="Team 1.1 (am)"), hand_in(1, 2, name="Renamed since")]
    text, summary = fill(tmp_path, download, teams)
    assert changes(download, text) == {(1, 4): "6.00", (3, 4): "6.00"}
    assert listed(summary, "no student") == ["Renamed since_1: no row has its group"]


def test_a_worksheet_with_no_students(tmp_path):
    with pytest.raises(UserError, match="Nothing was written"):
        fill(tmp_path, MOODLE.partition("\n")[0], [hand_in(11)])
