"""From a notebook's cells to its results and notes."""

import json
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace

import numpy as np

from ..checks import ladder
from ..checks.plain_values import as_numbers
from ..checks.verdict import Verdict
from ..handed import Handed, as_handed
from ..lab import Lab
from ..reading import Layout, written_answer
from ..records import Cell, Note, Outcome, Question, Result
from . import notes
from .rules.no_data import left_to_a_person
from .rules.review import review
from .runner import Runner
from .sitting import Sitting
from .state import NotebookState

LONGEST_ANSWER, _LONGEST_MESSAGE, _MOST_NUMBERS = 50_000, 2000, 100


@dataclass(frozen=True)
class Judgement:
    """It is of the lab as it was `handed` out. `verdicts` are those of the autograded questions.

    `cells` are the notebook's, with pictures only where they are the student's own work.
    """

    handed: Handed
    results: tuple[Result, ...]
    notes: tuple[Note, ...]
    verdicts: dict[str, Verdict]
    cells: tuple[Cell, ...]


def judge(
    lab: Lab,
    cells: Sequence[Cell],
    runner: Runner,
    *,
    hidden: bool = True,
    files: Mapping[str, bytes] | None = None,
    progress: Callable[[int, int], object] = lambda done, total: None,
) -> Judgement:
    """Without `hidden`, no hidden case runs, so that nothing in the judgement depends on one.

    `files` are the student's own data files, by name. Only the runner's process reads them.
    """
    handed = as_handed(lab, cells)
    layout = Layout(handed.lab, cells)
    sitting = Sitting(layout, NotebookState(runner), hidden, handed.variants, handed.prompts)
    sitting.state.provide(files or {})
    sitting.run(progress)
    verdicts = {name: _explained(sitting, name) for name in layout.autograded}
    results = tuple(
        _written(layout, each) if each.written else _result(sitting, each, verdicts[each.name])
        for each in handed.lab.questions
    )
    events = [note for part, ran in sitting.cells.ran.items() for note in notes.about(part, ran)]
    found = [*events, *sitting.cells.notes, *sitting.notes, *review(sitting)]
    results, found = left_to_a_person(sitting, results, found, files or {})
    own = {part.position for part in layout.parts if part.is_own_work}
    kept = tuple(
        replace(cell, pictures=())
        if cell.pictures and cell.kind == "code" and n not in own
        else cell
        for n, cell in enumerate(cells)
    )
    return Judgement(handed, results, notes.shortened(found), verdicts, kept)


def _explained(sitting: Sitting, name: str) -> Verdict:
    """An answer that is missing because its cell failed was attempted all the same."""
    verdict, failure = sitting.tested[name].verdict, sitting.ran(name).failure
    if not sitting.tested[name].share and sitting.layout.is_blank(name):
        return replace(
            ladder.not_attempted(name), problem=f"`{name}` was not attempted.", advice=""
        )
    if verdict.outcome != Outcome.NOT_ATTEMPTED:
        return verdict
    if failure:
        return ladder.raised(name, failure, (), secret=False)
    problem = f"Its cell holds work, but no finished answer is called `{name}`."
    advice = "Use exactly that name, and replace every `...` that the answer needs."
    return replace(verdict, problem=problem, advice=advice)


def _written(layout: Layout, question: Question) -> Result:
    if not (answer := written_answer(layout, question.name)):
        return Result(question.name, Outcome.NOT_ATTEMPTED, 0, mistake="not attempted")
    text = answer.text
    if len(text) > LONGEST_ANSWER:
        text = f"{text[:LONGEST_ANSWER]}\n\n(Cut short here. The notebook has the rest.)"
    return Result(question.name, Outcome.TO_MARK, None, text, pictures=answer.pictures)


def _result(sitting: Sitting, question: Question, verdict: Verdict) -> Result:
    name, tested = question.name, sitting.tested[question.name]
    if verdict.outcome == Outcome.RIGHT:
        verdict = Verdict(name, Outcome.RIGHT)  # What a check adds to its praise is no problem.
    return Result(
        name,
        Outcome(verdict.outcome),
        round(question.points * tested.share, 6),
        sitting.layout.code_of(name)[:LONGEST_ANSWER],
        verdict.mistake,
        verdict.problem[:_LONGEST_MESSAGE],
        verdict.advice[:_LONGEST_MESSAGE],
        value=_as_json(tested.value),
    )


def _as_json(value: object) -> str:
    if isinstance(value, str | int):
        return json.dumps(value) if len(str(value)) <= _MOST_NUMBERS else ""
    numbers = as_numbers(value)
    if numbers is None or numbers.size > _MOST_NUMBERS or not np.isfinite(numbers).all():
        return ""
    return json.dumps(numbers.tolist())
