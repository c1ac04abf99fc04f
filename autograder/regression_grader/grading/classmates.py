"""What only the whole class shows: one `me` on two hand-ins, and a classmate's answer."""

from collections import defaultdict

from regression_labs.asking import wording
from regression_labs.handed import OTHER_NUMBERS, as_handed
from regression_labs.records import Note

from ..course import Lab
from ..gradebook import Gradebook
from ..intake.names import listed


def class_notes(lab: Lab, book: Gradebook) -> dict[str, list[Note]]:
    """The notes for each student's key."""
    grades = list(book.grades(pictures=False))
    typed_by = defaultdict(list)
    for grade in grades:
        if grade.me:
            typed_by[grade.me].append(grade.student.key)
    notes = defaultdict(list)
    for keys in typed_by.values():
        for key in keys if len(keys) > 1 else ():
            text = f"Its `me` is also on the hand-in of {listed([k for k in keys if k != key])}."
            notes[key].append(Note(text, attention=True, kind="shared me"))
    for grade in grades:
        doubted = {note.question for note in grade.notes if note.kind == OTHER_NUMBERS}
        if not (doubted and grade.scores):  # It has none while it waits for a regrade.
            continue
        handed = as_handed(lab, book.notebook(grade.student.key))
        results = {score.question.name: score.automatic for score in grade.scores}
        for asked in (asked for asked in handed.asked if asked.now in doubted and asked.stamp):
            fits, own = handed.fits(asked, results[asked.now]), wording(lab, asked.stamp)
            if owners := [
                key for me in typed_by if own.variant(me) in fits for key in typed_by[me]
            ]:
                text = f"`{asked.now}` is right only for the numbers of {listed(owners)}."
                note = Note(text, True, kind="classmate's numbers", question=asked.now, hidden=True)
                notes[grade.student.key].append(note)
    return notes
