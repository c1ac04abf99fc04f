"""The few lines that `grade` ends with."""

import shlex
import textwrap

from ..copying import pairs_in
from ..gradebook import Gradebook
from ..gradebook.folder import FEEDBACK, GRADES, QUESTIONS, REPORT
from ..records import Status
from ..text import one_line
from .tally import Concern, Tally
from .wording import counted, full_name, rounded

MOST_EXPLAINED, MOST_NAMED = 10, 200


def summary(book: Gradebook, tally: Tally) -> str:
    """Who needs a person, how the class did, where the files are, and the next command."""
    parts = [_concerns(tally.concerns), _results(book, tally), _next_step(book, tally)]
    return "\n\n".join("\n".join(lines) for lines in parts if lines)


def _concerns(concerns: list[Concern]) -> list[str]:
    if not concerns:
        return []
    shown = concerns[:MOST_EXPLAINED]
    names = [one_line(full_name(concern.student), 40) for concern in shown]
    name_width, status_width = max(map(len, names)), max(len(c.status) for c in shown)
    lines = [f"{counted(len(concerns), 'hand-in')} to look at:"]
    for name, concern in zip(names, shown, strict=True):
        reason = one_line(concern.reason, 240)
        lines.append(f"  {name:{name_width}}  {concern.status:{status_width}}  {reason}".rstrip())
    if rest := [one_line(concern.student.key, 80) for concern in concerns[len(shown) :]]:
        named = ", ".join(rest[:MOST_NAMED] + ["..."] * (len(rest) > MOST_NAMED))
        lines.append(f"  and {len(rest):,} more, with the reasons in {REPORT}:")
        lines += [f"  {line}" for line in textwrap.wrap(named, 98, break_on_hyphens=False)]
    return lines


def _results(book: Gradebook, tally: Tally) -> list[str]:
    late = f", {tally.late:,} late" if tally.late else ""
    excused = f", {tally.excused:,} excused" if tally.excused else ""
    lines = [
        f"{book.lab_name}: {len(tally.totals):,} of {counted(tally.hand_ins, 'hand-in')} "
        f"graded{excused}{late}."
    ]
    if tally.totals:
        lines.append(
            f"Median {'so far ' if tally.unmarked else ''}{rounded(tally.median)} out of "
            f"{rounded(book.possible)}, from {rounded(min(tally.totals))} "
            f"to {rounded(max(tally.totals))}."
        )
    if pairs := pairs_in(book, tally.students):
        lines.append(f"Unusually alike: {counted(len(pairs), 'pair')}, side by side in {REPORT}.")
    return [*lines, f"In {book.directory}: {REPORT}, {GRADES}, {QUESTIONS} and {FEEDBACK}/"]


def _next_step(book: Gradebook, tally: Tally) -> list[str]:
    directory = shlex.quote(str(book.directory))
    if tally.unmarked:
        waiting = counted(tally.unmarked, "written answer")
        return [f"Next, mark {waiting}:", f"  regression-labs mark {directory}"]
    if not (tally.totals or tally.excused) or any(
        c.status is Status.GRADER_ERROR for c in tally.concerns
    ):
        return ["Next, deal with the causes above and run `regression-labs grade` again."]
    return [
        "Next, fill the gradebook that you downloaded from Canvas or Moodle:",
        f"  regression-labs export {directory} --into DOWNLOADED.csv --out FILLED.csv",
        "Then return the feedback:",
        f"  regression-labs feedback {directory} --out FEEDBACK.zip",
    ]
