"""Filling a Moodle grading worksheet."""

from functools import partial

import pytest

from export import downloads
from export.downloads import MOODLE, changes, fill, in_german_excel, listed
from regression_grader.errors import UserError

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
    assert changes(download, text, ";") == {(2, 4): "12,50"}
    assert "separator" in summary


@pytest.mark.parametrize("title", ["", "Lab 3\n\n"])
@pytest.mark.parametrize("column", [None, "bewertung"])
def test_a_worksheet_in_another_language(tmp_path, title, column):
    text, summary = fill(tmp_path, title + GERMAN, [hand_in(11), hand_in(12)], column=column)
    assert changes(GERMAN, text.removeprefix(title)) == {(1, 4): "7,50", (2, 4): "7,50"}
    assert listed(summary, "replaced") == ["Bo Muster (12): 2,00 is now 7,50"]


def test_where_two_columns_could_be_the_grade_it_asks(tmp_path):
    download = (
        "ID,Name,Telefon,Jahrgang,Status,Bewertung,Bestwertung,Änderbar,Bewertet\n"
        "Teilnehmer/in11,Ada Beispiel,,2027,Abgegeben,,16,Ja,-\n"
    )
    with pytest.raises(UserError, match=r"(?s)--column.*Bewertung"):
        fill(tmp_path, download, [hand_in(11)])
    text, _ = fill(tmp_path, download, [], column="Bewertung")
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
        fill(tmp_path, MOODLE, [hand_in(11)], column="Maximum grade")


def test_the_column_before_the_maximum_is_not_filled_if_the_grade_column_is_gone(tmp_path):
    download = MOODLE.replace("Grade,", "", 1).replace(",,100.00", ",100.00")
    with pytest.raises(UserError, match="no grade column"):
        fill(tmp_path, download, [hand_in(11)])


def test_a_locked_grade_is_left_alone(tmp_path):
    download = MOODLE.replace("Yes", "No", 1)
    text, summary = fill(tmp_path, download, [hand_in(11), hand_in(12)])
    assert changes(download, text) == {(2, 4): "75.00"}
    assert listed(summary, "Left alone") == ["Ada Example (11): locked"]


def test_a_groups_id_is_not_taken_for_a_participants(tmp_path):
    download = MOODLE.replace("Status", "Group").replace("Submitted", "Team_A")
    text, summary = fill(tmp_path, download, [hand_in(13, name="Team A"), hand_in(11)])
    assert changes(download, text) == {(1, 4): "75.00"}
    assert "group" in listed(summary, "no student")[0]


def test_a_worksheet_with_no_students(tmp_path):
    with pytest.raises(UserError, match="Nothing was written"):
        fill(tmp_path, MOODLE.partition("\n")[0], [hand_in(11)])
