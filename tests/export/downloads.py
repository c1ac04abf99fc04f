"""Synthetic downloads from Canvas and Moodle, and a gradebook to fill them from."""

import csv
import io

from regression_grader.course import Lab
from regression_grader.export import export
from regression_grader.gradebook import Gradebook, Marker
from regression_grader.records import Attempt, Graded, Status, Student
from regression_labs.records import Outcome, Question, Result

QUESTIONS = (Question("slope", 6, ""), Question("why", 2, "", written=True))
LAB = Lab("03_regression_line", "The regression line", QUESTIONS, ())

CANVAS = """\
Student,ID,SIS User ID,SIS Login ID,Section,Lab 1 (70),Lab 3 (71),Lab 3 quiz (72),Current Score
,,,,,,Manual Posting,,
    Points Possible,,,,,5.00,10.00,4.00,(read only)
"Example, Ada",11,0042,ada1,A,4.50,,,90.00
"Example, Ada",12,0043,ada2,A,5.00,,EX,100.00
"Ejemplo, Zoë",13,0044,zoe@example.edu,"A, B",,,,
"=""=Sample, Bo\"\"",14,0045,bo,B,1.00,,,20.00
"Student, Test",99,,f00d,A,,,,
"""
MOODLE = """\
\ufeffIdentifier,"Full name","Email address",Status,Grade,"Maximum Grade","Grade can be changed",\
"Last modified (submission)","Online text","Last modified (grade)","Feedback comments"
"Participant 11","Ada Example",ada1@example.edu,Submitted,,100.00,Yes,"1 May 2027","a
b",-,Good
"Participant 12","Ada Example",ada2@example.edu,Submitted,,100.00,Yes,"1 May 2027",,-,
"Participant 13","Zoë Ejemplo",zoe@example.edu,"No submission",,100.00,Yes,-,,-,
"""


def hand_in(
    who, points=6, platform="canvas", written=0, name=None, notes=(), late=False, mistake=""
):
    """A number for `who` is a platform's id, and text is a file's stem."""
    if isinstance(who, str):
        student, file = Student(who, name or who), f"{who}.ipynb"
    else:
        student = Student(f"{name or 's'}_{who}", name or "s", platform, str(who), late)
        file = f"{student.key}_9{who}_lab.ipynb"
    attempt = Attempt("digest", 1, (file,))
    if isinstance(points, Status):
        return Graded(student, points, attempt=attempt)
    slope = Result("slope", Outcome.WRONG if mistake else Outcome.RIGHT, points, mistake=mistake)
    why = Result("why", Outcome.TO_MARK if written is None else Outcome.NOT_ATTEMPTED, written)
    return Graded(student, Status.GRADED, notes, (slope, why), attempt=attempt)


def record(directory, hand_ins, lab=LAB):
    with Gradebook.for_lab(directory, lab) as book:
        for graded in hand_ins:
            book.record(graded, "")
    return directory


def lab(number):
    return Lab(f"{number:02}_topic_{number}", f"Topic {number}", QUESTIONS, ())


def decide(directory, key, decision, *details):
    """A marker's decision on a whole hand-in: "excuse", "adjust" or "give_total"."""
    with Gradebook.open(directory) as book:
        getattr(Marker(book, "TA"), decision)(key, *details)


def prepare(folder, download, hand_ins):
    record(folder / "graded", hand_ins)
    (folder / "in.csv").write_bytes(download if isinstance(download, bytes) else download.encode())
    return folder / "graded", folder / "in.csv", folder / "out.csv"


def fill(folder, download, hand_ins, **options):
    """The filled file's text, and the summary."""
    summary = export(*prepare(folder, download, hand_ins), **options)
    return (folder / "out.csv").read_bytes().decode(errors="surrogateescape"), summary


def table(text, delimiter=","):
    return list(csv.reader(io.StringIO(text, newline=""), delimiter=delimiter))


def for_canvas(text, delimiter=","):
    """The last column of an upload, by user id."""
    header, *rows = table(text.removeprefix("\ufeff"), delimiter)
    return {int(row[header.index("ID")]): row[-1] for row in rows if row[header.index("ID")]}


def changes(before, after, delimiter=","):
    """The cells that differ, by row and column."""
    rows = zip(table(before, delimiter), table(after, delimiter), strict=True)
    return {
        (row, column): new
        for row, cells in enumerate(rows)
        for column, (old, new) in enumerate(zip(*cells, strict=True))
        if old != new
    }


def in_german_excel(text):
    saved = io.StringIO()
    rows = table(text.removeprefix("\ufeff"))
    csv.writer(saved, delimiter=";").writerows(
        [cell.replace(".00", "").replace(".50", ",5") for cell in row] for row in rows
    )
    return "\ufeff" + saved.getvalue()


def listed(summary, heading):
    """The entries of the summary's list whose heading holds those words."""
    lists = [part.splitlines() for part in summary.split("\n\n")[1:]]
    return [entry.strip() for first, *entries in lists if heading in first for entry in entries]
