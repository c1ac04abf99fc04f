"""Says in words what the grader skipped, restored or interrupted."""

from collections.abc import Iterator, Sequence

from regression_labs.records import Cell, Note

from ..limits import MIB, Limits
from ..run.session import Ran

_MOST = 12


def cell_name(position: int, cell: Cell) -> str:
    first_line = cell.source.strip().partition("\n")[0]
    return f"Cell {position + 1} ({quoted(first_line, 40)})"


def quoted(text: str, most: int = 160) -> str:
    text = " ".join(text[: 2 * most].replace("`", "'").split())
    return f"`{text[:most]}...`" if len(text) > most else f"`{text}`"


def about(name: str, ran: Ran, limits: Limits) -> Iterator[Note]:
    if ran.stopped:
        yield Note(f"{name} {ran.stopped.what}. Grading went on without it.", attention=True)
    elif ran.carried_on:
        yield Note(f"{name} failed with {quoted(ran.error)}. Its other lines were still run.")
    elif ran.error:
        yield Note(f"{name} stopped with {quoted(ran.error)}.")
    if ran.skipped:
        yield Note(f"{name}: skipped {', '.join(quoted(line, 60) for line in ran.skipped[:3])}.")
    for function in ran.restored[:3]:
        yield Note(f"{name}: {quoted(function)} no longer held its function, which was put back.")
    if ran.printed > limits.output_mb * MIB:
        yield Note(f"{name} printed more than {limits.output_mb} MiB. The output was not kept.")


def shortened(notes: Sequence[Note]) -> tuple[Note, ...]:
    """No repeats, and no more than a person will read. Those that need attention are kept first."""
    distinct = list(dict.fromkeys(notes))
    kept = set(sorted(distinct, key=lambda note: not note.attention)[:_MOST])
    more = len(distinct) - len(kept)
    return (*(n for n in distinct if n in kept), *[Note(f"And {more} more notes.")] * bool(more))
