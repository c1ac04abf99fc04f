"""An answer about the student's own table is not wrong just because that table is missing."""

from collections.abc import Collection
from dataclasses import replace

from ...own_data import NO_DATA, file_name, named_files
from ...records import Note, Outcome, Result
from ..notes import quoted
from ..sitting import Sitting


def left_to_a_person(
    sitting: Sitting, results: tuple[Result, ...], notes: list[Note], files: Collection[str]
) -> tuple[tuple[Result, ...], list[Note]]:
    """Such answers wait for a marker, and one note takes the place of the notes on each."""
    layout = sitting.layout
    waiting = {
        name
        for name, tested in sitting.tested.items()
        if tested.verdict.mistake == NO_DATA and not layout.is_blank(name)
    }
    if not waiting:
        return results, notes
    named = map(file_name, named_files(layout.lab, layout.cells))
    if missing := [name for name in named if name not in files]:
        cause = f"The data file {quoted(missing[0])} is missing"
        remedy = "Put it beside the notebook, run the last cell, and hand in the zip that it makes."
    else:
        cause = "The notebook does not make a table that can be used"
        remedy = "Run it from the top, correct the first error, and hand it in again."
    said = f"{cause}, so {len(waiting)} of the answers could not be checked."
    text = f"{said} Ask for a new hand-in with its data, or mark those answers by hand."
    note = Note(text, attention=True, kind=NO_DATA, for_student=f"{said} {remedy}")
    settled = tuple(
        replace(each, outcome=Outcome.TO_MARK, points=None, mistake="")
        if each.question in waiting
        else each
        for each in results
    )
    knock_on = [each for each in notes if each.kind == "cell failed"][1:]
    kept = (each for each in notes if each.question not in waiting and each not in knock_on)
    return settled, [note, *kept]
