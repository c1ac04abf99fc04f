"""Each student across labs."""

import pytest

from accessibility import serious_findings
from classroom import rows
from export.downloads import CANVAS, decide, hand_in, lab, record
from regression_grader.errors import UserError
from regression_grader.export import export
from regression_grader.records import Status
from regression_grader.term import write_term


def term(folder):
    write_term(folder)
    return {row["student"]: row for row in rows(folder / "term.csv")}


@pytest.fixture
def canvas_term(tmp_path):
    for number in (1, 2, 3):
        hand_ins = [
            hand_in(11, 6, name="=<b>ada"),
            hand_in(12, 6 if number == 1 else 2, mistake="sign flipped" * (number > 1)),
            hand_in(13, [6, Status.UNREADABLE, 1][number - 1]),
            hand_in(15, 6, written=None),
            *[hand_in(14, 6)] * (number < 3),
        ]
        record(tmp_path / f"lab{number}", hand_ins, lab(number))
    decide(tmp_path / "lab3", "s_13", "excuse", "Ill")
    return tmp_path


def test_missing_work_falling_behind_and_mistakes_that_persist(canvas_term):
    students = term(canvas_term)
    columns = ("total", "possible", "missing", "falling_behind", "persistent_mistakes")
    assert {who: [row[c] for c in columns] for who, row in students.items()} == {
        "11": ["18", "24", "", "", ""],
        "12": ["10", "24", "", "25% in the latest two labs, down from 75%", "sign flipped"],
        "13": ["6", "8", "", "", ""],
        "14": ["12", "24", "03_topic_3", "38% in the latest two labs, down from 75%", ""],
        "15": ["18", "18", "", "", ""],
    }
    assert students["13"]["notes"] == "02_topic_2: not graded | 03_topic_3: excused"
    assert students["11"]["name"] == "'=<b>ada"
    assert "<b>ada" not in (canvas_term / "term.html").read_text()


def test_export_tells_of_those_who_handed_in_nothing(tmp_path):
    record(tmp_path / "lab1", [hand_in(13), hand_in("ada1")], lab(1))
    record(tmp_path / "lab3", [hand_in(11)], lab(3))
    (tmp_path / "in.csv").write_text(CANVAS)
    export(tmp_path, tmp_path / "in.csv", tmp_path / "out.csv")
    missing = {who: row["missing"] for who, row in term(tmp_path).items()}
    assert missing == {"11": ""} | dict.fromkeys(["12", "13", "14"], "03_topic_3")


@pytest.mark.parametrize("exported", [True, False])
def test_moodle_namesakes_are_joined_by_address_or_not_at_all(tmp_path, exported):
    worksheets = {}
    for number, ids in {1: (7, 8), 2: (8, 7)}.items():
        adas = [hand_in(id_, n, "moodle", name="Ada") for n, id_ in enumerate(ids, 1)]
        record(tmp_path / f"lab{number}", adas, lab(number))
        worksheets[tmp_path / f"lab{number}"] = "Identifier,Full name,Email address,Grade," + (
            "Maximum grade\nParticipant {},Ada,a@example.edu,,8\n"
            "Participant {},Ada,B@example.edu,,8"
        ).format(*ids)
    write_term(tmp_path)
    apart = [(row["missing"], row["notes"]) for row in rows(tmp_path / "term.csv")]
    assert apart == [("", "not joined to a student")] * 4
    for directory, text in worksheets.items():
        path = tmp_path / "download.txt" if exported else directory / "worksheet.csv"
        path.write_text(text)
        if exported:
            export(directory, path, tmp_path / "upload.txt")
    totals = {who: row["total"] for who, row in term(tmp_path).items()}
    assert totals == {"a@example.edu": "2", "b@example.edu": "4"}


def test_a_folder_that_is_no_term(tmp_path):
    with pytest.raises(UserError, match="no gradebook"):
        write_term(tmp_path)
    for name in "ab":
        record(tmp_path / name, [hand_in(11)])
    with pytest.raises(UserError, match="both hold 03_regression_line"):
        write_term(tmp_path)


@pytest.mark.slow
def test_the_page_is_accessible_and_fits_a_phone(canvas_term, browser):
    write_term(canvas_term)
    page = browser.new_page(viewport={"width": 360, "height": 700}, bypass_csp=True)
    page.goto((canvas_term / "term.html").as_uri())
    assert serious_findings(page) == []
    assert page.evaluate("document.documentElement.scrollWidth") == 360
