"""Says in words what the judge skipped, restored or interrupted."""

from collections.abc import Iterator, Sequence

from ..reading import Part
from ..records import Note
from .state import Ran

TOO_SLOW, CELL_TIMED_OUT, OUT_OF_TIME = "too slow", "cell timed out", "out of time"
"""The kinds of note that depend on the time allowed: of an answer, a cell and a notebook."""
_MOST = 12


def cell_name(part: Part) -> str:
    first_line = (part.cell.source if part.is_code else part.added).strip().partition("\n")[0]
    return f"Cell {part.position + 1} ({quoted(first_line or 'a picture', 40)})"


def quoted(text: str, most: int = 160) -> str:
    text = " ".join(text[: 2 * most].replace("`", "'").split())
    return f"`{text[:most]}...`" if len(text) > most else f"`{text}`"


def plain(kind: str, text: str, *parts: Part, hidden: bool = False) -> Note:
    """A note that lists nobody, and that the student may read."""
    cells = tuple(part.position for part in parts)
    return Note(text, kind=kind, cells=cells, for_student=text, hidden=hidden)


def run_as_code(part: Part, question: str) -> Note:
    text = f"{cell_name(part)} is a text cell. It was run as code."
    cells = (part.position,)
    return Note(text, True, kind="run as code", question=question, cells=cells, for_student=text)


def about(part: Part, ran: Ran) -> Iterator[Note]:
    name = cell_name(part)
    if (failure := ran.failure) and failure.stopped:
        text = f"{name} {failure.message.removeprefix('it ')}. Grading went on without it."
        yield plain(CELL_TIMED_OUT if failure.timed_out else "cell stopped", text, part)
    elif part.scratch:
        return
    elif failure and ran.carried_on:
        text = f"{name} failed with {quoted(str(failure))}. Its other lines were still run."
        yield plain("line failed", text, part)
    elif failure:
        yield plain("cell failed", f"{name} stopped with {quoted(str(failure))}.", part)
    if ran.skipped:
        lines = ", ".join(quoted(line, 60) for line in ran.skipped[:3])
        yield plain("line skipped", f"{name}: skipped {lines}.", part)
    if ran.printed_a_lot:
        yield plain("long output", f"{name} printed a great deal. The output was not kept.", part)
    for function in ran.restored[:3]:
        text = f"{name}: {quoted(function)} no longer held its function, which was put back."
        yield plain("function put back", text, part)


def shortened(notes: Sequence[Note]) -> tuple[Note, ...]:
    """No repeats, and no more than a person will read. All that need attention are kept."""
    distinct = list(dict.fromkeys(notes))
    others = [note for note in distinct if not note.attention]
    kept = [note for note in distinct if note.attention or note in others[:_MOST]]
    if more := len(others[_MOST:]):
        kept.append(plain("more notes", f"And {more} more notes."))
    return tuple(kept)
