"""Work is accounted for: each reason why a person should look at a question's marks.

A question is left at 0 with nobody told only if no reason here holds. It is then blank, or its
answer ran as it did for the student and is wrong, and nothing else that they wrote would pass.
"""

from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import islice

from ...checks.failure import Failure
from ...checks.plain_values import Other, Routine
from ...reading import Part, passed_when_saved, read_code
from ...records import Note, Outcome
from ..notes import OUT_OF_TIME, TOO_SLOW, cell_name, quoted
from ..runner import Stopped
from ..sitting import Sitting
from .loss import Loss
from .other_work import candidates
from .typed_numbers import typed_from

_MOST_CANDIDATES = 25


@dataclass(frozen=True)
class ReviewFlag:
    """`text` is true for the student as well, and says nothing of the marks."""

    kind: str
    text: str
    parts: tuple[Part, ...] = ()


def review(sitting: Sitting) -> Iterator[Note]:
    """At most one note for each question: the first reason that holds."""
    flags = {name: _flag_on_a_pass(sitting, name) for name in _with(sitting, passed=True)}
    for name in _with(sitting, passed=False):  # Last, as trying other work disturbs the notebook.
        loss = Loss(sitting, name)
        flags[name] = next(filter(None, (reason(loss) for reason in REASONS)), None)
    for name in sitting.layout.autograded:
        if flag := flags[name]:
            parts = (*flag.parts, *sitting.layout.parts_of(name))
            yield Note(
                flag.text,
                attention=True,
                kind=flag.kind,
                question=name,
                cells=tuple(sorted({part.position for part in parts})),
                for_student=flag.text,
                hidden=sitting.is_hidden(name),
            )
    yield from _of_the_whole_notebook(sitting)


def _with(sitting: Sitting, passed: bool) -> list[str]:
    return [name for name, tested in sitting.tested.items() if tested.verdict.passed == passed]


def _flag_on_a_pass(sitting: Sitting, name: str) -> ReviewFlag | None:
    """The check has a doubt, a part is left out, or the student had second thoughts below."""
    layout, tested = sitting.layout, sitting.tested[name]
    if tested.verdict.look_at:
        return ReviewFlag("check in doubt", tested.verdict.look_at)
    if unfilled := sorted(layout.left_blank(name) - {name}):
        text = f"`{name}` is right, but `{unfilled[0]}`, which it was to be made with, is blank."
        return ReviewFlag("part left blank", text)
    again = [
        part
        for part in layout.parts[layout.due[name] :]
        if part.is_code and name in part.code.sets and name not in layout.given.functions
        for each in layout.own_statements(part)
        if name in each.sets and name not in each.reads and (tested.closing or not part.scratch)
    ]
    if again and not sitting.passes_at_the_end(name):
        text = f"is right at its check, but not after {cell_name(again[-1])} sets it again."
        return ReviewFlag("changed later", f"`{name}` {text}", (again[-1],))
    return None


def was_stopped(loss: Loss) -> ReviewFlag | None:
    """Its check was stopped, or a cell that it needs was. It may only be slow."""
    name = loss.name
    for failure in loss.tested.env.failures:
        if failure.stopped and not loss.layout.is_blank(name):
            return ReviewFlag(
                _kind_of_stop(failure), f"When `{name}` was checked, {failure.message}."
            )
    for part, ran in loss.sitting.cells.ran.items():
        touched = part.code.sets | part.code.changes
        if ran.failure and ran.stopped and (part in loss.own or touched & {name, *loss.reads}):
            text = f"`{name}` needs {cell_name(part)}, which was stopped."
            return ReviewFlag(_kind_of_stop(ran.failure), text, (part,))
    return None


def _kind_of_stop(failure: Failure) -> str:
    return TOO_SLOW if failure.timed_out else "stopped"


def needs_their_machine(loss: Loss) -> ReviewFlag | None:
    """It uses a package, a file or a keyboard that the grader does not have."""
    failures = loss.tested.env.failures
    needs = {loss.name, *loss.reads, *(failure.name for failure in failures)}
    text = f"`{loss.name}` needs something that the grader lacks"
    for part, ran in loss.sitting.cells.ran.items():
        unmade = needs.intersection(part.code.sets, ran.unmade) - loss.layout.given.setters.keys()
        if ran.failure and unmade:
            return ReviewFlag("own machine", f"{text}: {quoted(str(ran.failure))}.", (part,))
    if outside := [failure for failure in failures if failure.outside]:
        return ReviewFlag("own machine", f"{text} ({quoted(outside[0].kind, 40)}).")
    return None


def other_work_would_pass(loss: Loss) -> ReviewFlag | None:
    """Something else that the student wrote, or the same on unspoilt data, is right."""
    waiting = candidates(loss)
    tried: list[list[str]] = []
    for candidate in islice(waiting, _MOST_CANDIDATES):
        if (statements := candidate.statements(loss)) in tried:
            continue
        tried.append(statements)
        try:
            verdict = loss.sitting.supposing(loss.name, statements)
        except Stopped:
            return _unread(loss, candidate.part)
        if verdict:
            would = "would have the right form" if verdict.form_only else "would pass"
            text = f"`{loss.name}` {would} {candidate.how}."
            return ReviewFlag(candidate.kind, text, (candidate.part,))
    untried = (each.part for each in waiting if loss.is_beside(each.part))
    return next((_unread(loss, part) for part in untried), None)


def check_is_in_doubt(loss: Loss) -> ReviewFlag | None:
    """The check itself asks for a person, as when a replay did not give the student's value."""
    flag = loss.tested.verdict.look_at
    return ReviewFlag("check in doubt", flag) if flag else None


def passed_for_the_student(loss: Loss) -> ReviewFlag | None:
    """The saved output shows it working, so it leant on something that has since been lost."""
    for part, ran in loss.sitting.cells.ran.items():
        was_there = part.cell.ran_cleanly and ran.lacks not in ("", *loss.sitting.tested)
        if was_there and part in dict(loss.used):
            text = f"needs `{ran.lacks}`, which existed when it was run, but no longer does."
            return ReviewFlag("passed when saved", f"`{loss.name}` {text}", (part,))
    if loss.tested.passed_in_public or loss.name not in passed_when_saved(loss.layout.cells):
        return None
    text = "passed its check in the saved output, but fails when the notebook runs from the top."
    return ReviewFlag("passed when saved", f"`{loss.name}` {text}")


def uses_a_lost_answer(loss: Loss) -> ReviewFlag | None:
    """It is built on a wrong answer, or a step of one, that its check did not follow through."""
    env, layout = loss.tested.env, loss.layout
    for lost in () if layout.is_blank(loss.name) else env.failed:
        if lost in loss.reads - env.stood_in:
            used = f"`{lost}`"
        elif loss.finished and loss.sitting.tested[lost].verdict.outcome == Outcome.WRONG:
            theirs = [each for part, each in loss.used if part in layout.parts_of(lost)]
            if any(lost in each.sets for each in theirs):
                continue
            steps = [name for each in theirs if not each.imports for name in sorted(each.sets)]
            used = f"`{steps[-1]}` from the work for `{lost}`" if steps else ""
        else:
            continue
        if used:
            text = f"`{loss.name}` uses {used}, which lost its marks. Its formula may be right."
            return ReviewFlag("built on a loss", text)
    return None


def types_a_lost_answer(loss: Loss) -> ReviewFlag | None:
    """It holds a typed number that may be the student's own wrong result from further up."""
    for number, lost in typed_from(loss):
        text = f"has {number} typed in, which may come from `{lost}`. That lost its marks."
        return ReviewFlag("typed from a loss", f"`{loss.name}` {text}")
    return None


def cannot_be_read(loss: Loss) -> ReviewFlag | None:
    """It has no answer that a test can read, and there are words or a picture that may be one."""
    env = loss.tested.env
    if any(isinstance(env.seen[name].value, Other) for name in env.looked_up):
        return ReviewFlag(
            "unread work", f"`{loss.name}` is of a type that its test cannot be shown."
        )
    if loss.is_in_words:
        return ReviewFlag("unread work", f"`{loss.name}` is answered in words.")
    if loss.as_meant is None and not read_code(loss.as_typed).parses:
        return _unread(loss, loss.own[-1])
    for part in loss.layout.parts if loss.tested.verdict.outcome == Outcome.NOT_ATTEMPTED else ():
        in_words = not part.is_code and (part.added or (part.origin is None and part.cell.pictures))
        unparsed = part.is_code and not part.code.parses and loss.name not in part.code.sets
        if (in_words or unparsed or _hides_work(part, loss)) and loss.is_beside(part):
            return _unread(loss, part)
    return None


def _hides_work(part: Part, loss: Loss) -> bool:
    """Whether lines were typed into a function that still does nothing, as into its docstring."""
    if not (isinstance(loss.value, Routine) and loss.value.blank and part in loss.own):
        return False
    typed = (line.strip(" \t\"'.") for line in part.added.split("\n"))
    return any(line not in ("", "pass") and not line.startswith(("#", "def ")) for line in typed)


def _unread(loss: Loss, part: Part) -> ReviewFlag:
    text = f"{cell_name(part)} may answer `{loss.name}`, and could not be checked."
    return ReviewFlag("unread work", text, (part,))


REASONS: tuple[Callable[[Loss], ReviewFlag | None], ...] = (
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
    layout, state = sitting.layout, sitting.state
    lost_marks = bool(_with(sitting, passed=False))
    if state.out_of_time:
        text = f"The notebook used up its {state.runner.notebook_seconds:g} seconds."
        yield Note(text, lost_marks, kind=OUT_OF_TIME, for_student=text)
    elif state.lost_a_cell:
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
