"""Work is accounted for: each reason why a person should look at a question's marks.

A question is left at 0 with nobody told only if no reason here holds. It is then blank, or its
answer ran as it did for the student and is wrong, and nothing else that they wrote would pass.
"""

import ast
import re
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import islice

from ...checks.plain_values import Other
from ...reading import Part, passed_when_saved
from ...records import Note, Outcome
from ..notes import cell_name, quoted
from ..runner import Stopped
from ..sitting import Sitting
from .other_work import OtherWork

_MOST_CANDIDATES = 25


@dataclass(frozen=True)
class Doubt:
    """`text` is true for the student as well, and says nothing of the marks."""

    kind: str
    text: str
    parts: tuple[Part, ...] = ()


def review(sitting: Sitting) -> Iterator[Note]:
    """At most one note for each question: the first reason that holds."""
    doubts = {name: _doubt_of_a_pass(sitting, name) for name in _with(sitting, passed=True)}
    for name in _with(sitting, passed=False):  # Last, as trying other work disturbs the notebook.
        work = OtherWork(sitting, name)
        doubts[name] = next(filter(None, (reason(work) for reason in REASONS)), None)
    for name in sitting.layout.autograded:
        if doubt := doubts[name]:
            parts = (*doubt.parts, *sitting.layout.parts_of(name))
            yield Note(
                doubt.text,
                attention=True,
                kind=doubt.kind,
                question=name,
                cells=tuple(sorted({part.position for part in parts})),
                for_student=doubt.text,
                hidden=sitting.is_hidden(name),
            )
    yield from _of_the_whole_notebook(sitting)


def _with(sitting: Sitting, passed: bool) -> list[str]:
    return [name for name, tested in sitting.tested.items() if tested.verdict.passed == passed]


def _doubt_of_a_pass(sitting: Sitting, name: str) -> Doubt | None:
    """The check has a doubt, or the student had second thoughts about a closing answer."""
    layout, tested = sitting.layout, sitting.tested[name]
    if tested.verdict.look_at:
        return Doubt("check in doubt", tested.verdict.look_at)
    below = layout.parts[layout.due[name] :] if tested.closing else ()
    again = [
        p for p in below if p.is_code and any(name in s.sets for s in layout.own_statements(p))
    ]
    if again and not sitting.passes_at_the_end(name):
        text = (
            f"`{name}` is right at its check, but not after {cell_name(again[-1])} sets it again."
        )
        return Doubt("changed later", text, (again[-1],))
    return None


def was_stopped(work: OtherWork) -> Doubt | None:
    """Its check was stopped, or a cell that it needs was. It may only be slow."""
    sitting, name = work.sitting, work.name
    for failure in sitting.tested[name].env.failures:
        if failure.stopped and not work.layout.is_blank(name):
            return Doubt("stopped", f"When `{name}` was checked, {failure.message}.")
    needs = {name, *(read for _, each in work.judged + work.used for read in each.reads)}
    for part, ran in sitting.cells.ran.items():
        if ran.stopped and (part in work.own or needs & (part.code.sets | part.code.changes)):
            return Doubt(
                "stopped", f"`{name}` needs {cell_name(part)}, which was stopped.", (part,)
            )
    return None


def needs_their_machine(work: OtherWork) -> Doubt | None:
    """It uses a package, a file or a keyboard that the grader does not have."""
    ran, name = work.sitting.cells.ran, work.name
    failures = work.sitting.tested[name].env.failures
    needs = {name, *(f.name for f in failures), *(n for _, s in work.used for n in s.reads)}
    outside = [(f, ()) for f in failures if f.outside] + [
        (each.failure, (part,))
        for part, each in ran.items()
        if each.failure and needs & part.code.sets & set(each.unmade)
    ]
    for failure, parts in outside[:1]:
        said = "" if work.sitting.is_hidden(name) and not parts else f": {quoted(str(failure))}"
        return Doubt("own machine", f"`{name}` needs something that the grader lacks{said}.", parts)
    return None


def other_work_would_pass(work: OtherWork) -> Doubt | None:
    """Something else that the student wrote, or the same on the lab's own data, is right."""
    candidates = work.candidates()
    tried: list[list[str]] = []
    for candidate in islice(candidates, _MOST_CANDIDATES):
        if candidate.statements in tried:
            continue
        tried.append(candidate.statements)
        try:
            if work.sitting.would_pass(work.name, candidate.statements):
                text = f"`{work.name}` would pass {candidate.how}."
                return Doubt(candidate.kind, text, (candidate.part,))
        except Stopped:
            return _unread(work, candidate.part)
    return next((_unread(work, each.part) for each in candidates if work.is_near(each.part)), None)


def check_is_in_doubt(work: OtherWork) -> Doubt | None:
    """The check itself asks for a person, as when a replay did not give the student's value."""
    doubt = work.sitting.tested[work.name].verdict.look_at
    return Doubt("check in doubt", doubt) if doubt else None


def passed_for_the_student(work: OtherWork) -> Doubt | None:
    """The saved output shows its check passing, so it leant on something since lost."""
    if work.sitting.tested[work.name].passed_in_public:
        return None
    if work.name not in passed_when_saved(work.layout.cells):
        return None
    text = "passed its check in the saved output, but fails when the notebook runs from the top."
    return Doubt("passed when saved", f"`{work.name}` {text}")


def uses_a_lost_answer(work: OtherWork) -> Doubt | None:
    """It is built on a wrong answer that its check does not follow through from."""
    env = work.sitting.tested[work.name].env
    reads = {name for _, each in work.used for name in each.reads}
    for lost in sorted(reads.intersection(env.failed) - env.stood_in)[:1]:
        text = f"`{work.name}` uses `{lost}`, which lost its marks. Its formula may be right."
        return Doubt("built on a loss", text)
    return None


def types_a_lost_answer(work: OtherWork) -> Doubt | None:
    """It holds a typed number that may be the student's own wrong result from further up."""
    tested = work.sitting.tested
    earlier = [tested[name] for name in tested[work.name].verdict.builds_on if name in tested]
    reads = {name for _, each in work.used for name in each.reads}
    lost = [each for each in earlier if each.verdict.outcome == Outcome.WRONG]
    typed = {
        node.value
        for part, statement in (work.used if lost and work.finished else ())
        if part.added
        for node in statement.walk()
        if isinstance(node, ast.Constant) and type(node.value) in (int, float)
    }
    text = "\n".join(cell.source for cell in work.layout.lab.cells) if typed else ""
    for each, number in ((each, number) for each in lost for number in sorted(typed)):
        name = each.verdict.question
        theirs = each.env.seen[name].value if name in each.env.seen else None
        decimals = len(str(number).partition(".")[2])
        is_theirs = isinstance(theirs, int | float) and abs(
            number - abs(theirs)
        ) <= 0.5 / 10 ** max(decimals, 1)
        is_new = decimals > 1 and not re.search(rf"(?<![\d.]){re.escape(str(number))}(?!\d)", text)
        if (is_theirs or is_new) and name not in reads:
            doubt = f"has {number} typed in, which may come from `{name}`. That lost its marks."
            return Doubt("typed from a loss", f"`{work.name}` {doubt}")
    return None


def cannot_be_read(work: OtherWork) -> Doubt | None:
    """It has no answer that a test can read, and beside it are words or a picture."""
    env = work.sitting.tested[work.name].env
    if any(isinstance(env.seen[name].value, Other) for name in env.looked_up):
        return Doubt("unread work", f"`{work.name}` is of a type that its test cannot be shown.")
    if isinstance(work.value, str):
        return Doubt("unread work", f"`{work.name}` is answered in words.")
    if work.sitting.tested[work.name].verdict.outcome != Outcome.NOT_ATTEMPTED:
        return None
    for part in work.layout.parts:
        in_words = not part.is_code and (part.added or (part.origin is None and part.cell.pictures))
        unparsed = part.is_code and not part.code.parses and work.name not in part.code.sets
        if (in_words or unparsed) and work.is_near(part):
            return _unread(work, part)
    return None


def _unread(work: OtherWork, part: Part) -> Doubt:
    text = f"{cell_name(part)} may answer `{work.name}`, and could not be checked."
    return Doubt("unread work", text, (part,))


REASONS: tuple[Callable[[OtherWork], Doubt | None], ...] = (
    was_stopped,
    needs_their_machine,
    other_work_would_pass,
    check_is_in_doubt,
    passed_for_the_student,
    uses_a_lost_answer,
    types_a_lost_answer,
    cannot_be_read,
)


def _of_the_whole_notebook(sitting: Sitting) -> Iterator[Note]:
    layout, session = sitting.layout, sitting.session
    lost_marks = bool(_with(sitting, passed=False))
    if session.out_of_time:
        text = f"The notebook used up its {session.runner.notebook_seconds:g} seconds."
        yield Note(text, lost_marks, kind="out of time", for_student=text)
    elif session.lost_a_cell:
        text = "After a restart, a cell that had finished was stopped, and was left out."
        yield Note(text, lost_marks, kind="cell lost", for_student=text)
    places = Counter(origin for origin, _ in {(p.origin, p.position) for p in layout.parts})
    twice = [place for place, copies in places.items() if place is not None and copies > 1]
    if len(twice) > len(layout.lab.cells) / 4:
        second = max(part.position for part in layout.parts if part.origin == min(twice))
        text = (
            f"The notebook holds the lab twice, the second time from cell {second + 1}. Each "
            "question was judged on its first answer. See whose work each copy is."
        )
        yield Note(text, attention=True, kind="lab twice", cells=(second,))
