"""Runs the search over a gradebook, when its hand-ins have changed."""

import json

from ..course import Lab
from ..gradebook import Gradebook
from ..gradebook.packing import digest
from .findings import TOPIC, Evidence, Kind, Pair


def compare_hand_ins(lab: Lab, book: Gradebook) -> None:
    """Each student's attempt that counts is compared."""
    state = digest(sorted(book.attempt_fingerprints().items()))
    if book.recall(TOPIC).get("state") != state:
        book.remember(TOPIC, {"state": state, "pairs": _pairs(lab, book)})


def _pairs(lab: Lab, book: Gradebook) -> list[Pair]:
    # An unchanged regrade does not wait for these.
    from regression_labs.reading import cells_of

    from .library import Library
    from .search import Search
    from .work import Sieve

    library = Library(lab)
    sieve = Sieve(lab, library)
    everyone = [
        sieve.work_of(grade, book.stored_cells(grade.student.key))
        for grade in book.grades(pictures=False)
        if grade.scores
    ]
    solved = cells_of(json.loads(lab.solved_notebook.read_bytes()))
    given = [*(cell.source for cell in lab.cells), *(q.prompt for q in lab.questions)]
    pairs = Search(everyone, given, [c.source for c in solved if c.kind == "code"]).pairs()
    for work in everyone:
        if taken := [code for code in work.code if code.kind is Kind.LIBRARY]:
            found = [
                Evidence(Kind.LIBRARY, c.place, (c.text, library.lines_in(c.text))) for c in taken
            ]
            pairs.append(Pair(work.student, None, found))
    return pairs
