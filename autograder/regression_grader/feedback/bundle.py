"""`regression-labs feedback`: writes the zip, and says where to upload it."""

from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from zipfile import ZIP_DEFLATED, BadZipFile, ZipFile

from ..errors import UserError
from ..export import moodle, people
from ..export.output import writing
from ..export.results import one_lab
from ..export.summary import Summary, numbered
from ..gradebook import Gradebook, StudentGrade
from ..gradebook.folder import FEEDBACK
from ..reports.page_names import PageNames
from ..reports.pages import FeedbackPages
from .addresses import Address, Addresses, Ask, Topic, in_canvas, in_moodle, without_a_worksheet

_MARK = b"Feedback from Regression Labs"
_STEPS = {
    "canvas": (
        "Import the grades first, from `regression-labs export`: this zip sets none.",
        "Open the assignment in Canvas, choose Re-Upload Submissions, and upload {zip}. The link "
        "appears once the submissions have been downloaded.",
        "Tell the class to open the file attached to their new comment. It has the name of their "
        "own file, so they should not save it over their work. Each upload adds another comment.",
    ),
    "moodle": (
        "Upload the grading worksheet first, from `regression-labs export`. After this zip, "
        "Moodle skips the rows of a worksheet that was downloaded before it.",
        'In the assignment\'s settings, tick "Feedback files" under "Feedback types".',
        'In its submissions, choose "Upload multiple feedback files in a zip", upload {zip}, and '
        "confirm. A later upload replaces the files.",
    ),
    "": (
        "Send each student their own page from {zip}, and nobody the whole zip. Only Canvas and "
        "Moodle can take it in one upload.",
    ),
}


def write_feedback(
    directory: Path,
    out: Path,
    worksheet: Path | None = None,
    allow_drafts: bool = False,
    ask: Ask | None = None,
) -> str:
    """Write the zip for the platform that the class came from, and return the TA's summary."""
    summary = Summary(Topic)
    with one_lab(directory) as book:
        listed = _people(book, worksheet)
        platform, addresses = _addresses(book, listed, allow_drafts, ask, summary)
        if not addresses:
            raise UserError(summary.after("Nothing was written: no feedback can be returned yet."))
        pages = FeedbackPages(book)
        with (
            writing(out, _is_feedback) as draft,
            ZipFile(draft, "w", ZIP_DEFLATED, compresslevel=1) as archive,
        ):
            archive.comment = _MARK
            for grade in book.grades(pictures=False):
                if theirs := addresses.get(grade.student.key):
                    page = pages.render(grade)
                    for address in theirs:
                        archive.writestr(address.name, address.wrap(page))
                    _remark(grade, summary)
        opening = (
            f"Wrote {out}: feedback on {len(addresses)} of {len(book.students())} hand-ins. "
            f"Every page is also in {directory / FEEDBACK}."
        )
    steps = [step.format(zip=out.name) for step in _STEPS[platform]]
    if platform == "moodle" and not (listed or ask):
        steps.insert(0, "If students handed in as groups, do not upload this: give --worksheet.")
    return f"{summary.after(opening)}\n\n{numbered(steps)}"


def _is_feedback(path: Path) -> bool:
    with suppress(BadZipFile), ZipFile(path) as archive:
        return archive.comment == _MARK
    return False


def _people(book: Gradebook, worksheet: Path | None) -> list[people.Person]:
    """Moodle's participants, from the worksheet if there is one, or as `export` last saw them."""
    if worksheet is None:
        return [person for person in people.recall(book) if person.platform == "moodle"]
    return moodle.people_in(worksheet)


def _addresses(
    book: Gradebook,
    listed: Sequence[people.Person],
    allow_drafts: bool,
    ask: Ask | None,
    summary: Summary,
) -> tuple[str, Addresses]:
    grades = list(book.grades(pictures=False))
    platforms = {grade.student.platform for grade in grades}
    if {"canvas", "moodle"} <= platforms:
        raise UserError(
            f"{book.directory} holds hand-ins from both Canvas and Moodle. Grade each download "
            "into a folder of its own."
        )
    if "canvas" in platforms:
        return "canvas", in_canvas(grades, summary)
    if "moodle" in platforms or listed:
        listed = listed or without_a_worksheet([grade.student for grade in grades], ask)
        return "moodle", in_moodle(grades, listed, allow_drafts, summary)
    names = PageNames(book.students())
    return "", {key: [Address(names.of(key))] for key in book.students()}


def _remark(grade: StudentGrade, summary: Summary) -> None:
    if grade.unmarked:
        summary.add(Topic.UNMARKED, grade.student.key)
    if grade.look_at:
        summary.add(Topic.LOOK_AT, grade.student.key)
