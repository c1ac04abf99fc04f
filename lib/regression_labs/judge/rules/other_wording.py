"""A notebook may hold an earlier edition of a question, or have shown other numbers than now.

It is judged on what it holds. These rules carry the results over to today's lab, and list each
answer that may be right for another wording.
"""

import json
from collections.abc import Iterator, Sequence
from dataclasses import replace

from ...asking import each_me_in
from ...checks.other_variants import passes
from ...editions import Asked, editions
from ...handed import OTHER_NUMBERS, Handed
from ...lab import answer_id
from ...reading import read_code
from ...records import Note, Outcome, Question, Result

_FOR_ANY_ME = {"my_numbers", "my_option"}
"""What a solved lab calls, so that its answers are right whatever `me` is."""


def on_todays_lab(
    handed: Handed, results: Sequence[Result], notes: Sequence[Note], hidden: bool
) -> tuple[tuple[Result, ...], tuple[Note, ...]]:
    """One result for each of today's questions, with a note wherever a person must decide.

    Without `hidden`, nothing in them depends on a hidden test.
    """
    by_name = {result.question: result for result in results}
    now = {asked.name: asked.now for asked in handed.asked}
    kept = [replace(note, question=now.get(note.question, note.question)) for note in notes]
    kept = [n for n in kept if n.question in ("", *(q.name for q in handed.today.questions))]
    kept += _on_the_edition(handed) if hidden else handed.notices()
    asked_as = {(asked.now, asked.written): asked for asked in handed.asked}
    carried = []
    for question in handed.today.questions:
        note: Note | None = None
        if asked := asked_as.get((question.name, question.written)):
            prompt = handed.prompt(asked, handed.variants[asked.name])
            own = prompt if asked.stamp or prompt != question.prompt else ""
            result = replace(by_name[asked.name], question=question.name, prompt=own)
            if hidden and not question.written and result.outcome is not Outcome.NOT_ATTEMPTED:
                result, note = _reconsidered(handed, question, asked, result)
        else:
            result, note = _not_handed(question)
        carried.append(result)
        kept += [note] if note else []
    return tuple(carried), tuple(kept)


def _on_the_edition(handed: Handed) -> list[Note]:
    """A marker may wonder why these are paid for answers that today's lab would refuse."""
    today = {asked.now: asked.stamp for asked in editions(handed.today)[-1].questions}
    older = [a.now for a in handed.asked if a.now in today and (a.test or a.stamp != today[a.now])]
    text = f"Judged on the earlier wording that this notebook holds: {', '.join(older)}."
    return [Note(text, kind="earlier edition")] if older else []


def _not_handed(question: Question) -> tuple[Result, Note]:
    said = f"`{question.name}` is not in this notebook, which may be older than the question."
    result = Result(question.name, Outcome.NOT_ATTEMPTED, 0, problem=said)
    text = f"{said} Decide what it earns."
    return result, Note(text, True, kind="not handed", question=question.name, for_student=said)


def _reconsidered(
    handed: Handed, question: Question, asked: Asked, result: Result
) -> tuple[Result, Note | None]:
    """An answer is paid if it is right for numbers that the notebook's saved output shows."""
    if not result.outcome.passed:
        for other, variant in handed.shown_besides(asked):
            if _passes(handed, other, variant, result):
                right = Result(question.name, Outcome.RIGHT, question.points, result.answer)
                paid = replace(right, prompt=handed.prompt(other, variant), value=result.value)
                text = "was paid: it is right for what an earlier `me` or edition showed."
                return paid, _note(handed, asked, "me changed", text)
        for kind, text in _reasons(handed, asked, result):
            return result, _note(handed, asked, kind, text)
    if asked.stamp and not handed.me and _FOR_ANY_ME.isdisjoint(read_code(result.answer).reads):
        text = "is answered, but `me` is empty, so the question was not shown as it is judged."
        return result, _note(handed, asked, "no me", text)
    return result, None


def _reasons(handed: Handed, asked: Asked, result: Result) -> Iterator[tuple[str, str]]:
    """Why a wrong answer may answer another question than it was judged on: a kind, and words."""
    if handed.shown_besides(asked):
        yield "me changed", "is wrong, and it changed after it was answered."
    for me in set(each_me_in(cell.source for cell in handed.cells if cell.kind == "code")):
        variant = handed.wording(asked).variant(me) if asked.stamp else 0
        if variant != handed.variants[asked.name] and _passes(handed, asked, variant, result):
            yield "me changed", "is right for another `me` that the notebook sets further up."
    for test in asked.was:
        if _passes(handed, replace(asked, test=test), handed.variants[asked.name], result):
            yield "other edition", "was right until its test or the lab's data was changed."
    tried = {asked.test}
    for other in (each for edition in editions(handed.today)[::-1] for each in edition.questions):
        if other.now == asked.now and other.test not in tried:
            tried.add(other.test)
            variant = handed.wording(other).variant(handed.me) if other.stamp else 0
            if _passes(handed, other, variant, result):
                prompt = handed.prompt(other, variant)
                yield "other edition", f"is right for another edition: {prompt}"
    for variant in handed.fits(asked, result):
        prompt = handed.prompt(asked, variant)
        yield OTHER_NUMBERS, f"is right for other numbers than this `me` gets: {prompt}"


def _passes(handed: Handed, asked: Asked, variant: int, result: Result) -> bool:
    if asked.written or not result.value:
        return False
    return passes(handed.test(asked), {asked.name: json.loads(result.value)}, variant)


def _note(handed: Handed, asked: Asked, kind: str, text: str) -> Note:
    ids = *asked.cells, answer_id(asked.name)
    cells = tuple(position for position, cell in enumerate(handed.cells) if cell.id in ids)
    said = f"`{asked.now}` {text}"
    return Note(said, attention=True, kind=kind, question=asked.now, cells=cells, hidden=True)
