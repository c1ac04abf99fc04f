"""Finds all of an answer that a person marks, wherever it was typed."""

import ast
import math
import re
from collections.abc import Iterator
from dataclasses import dataclass

from ..lab import answer_id
from ..records import Picture
from .given import plain_line
from .layout import Layout
from .parts import Part

PLACEHOLDER = "_Type your answer here, replacing this text._"
"""What Otter Assign puts in the cell for a written answer."""

_SENTENCE, _FULL_ANSWER = 5, 12
"""Fewer words are no sentence, and may only point to an answer that is somewhere else."""
_COMMENT = re.compile(r"(?:^|\s)(#.*)")
_KEY_WORD = re.compile(r"[^\W\d_]{4,}")
_COMMON_WORDS = {"about", "from", "have", "that", "this", "what", "when", "which", "with", "your"}
_LEFT_OVER = re.compile(r"_?Type your answer here(?:, replacing(?: this(?: text)?)?)?[,.]?_?")


@dataclass(frozen=True)
class Written:
    """`cells` are the positions that it came from."""

    text: str = ""
    pictures: tuple[Picture, ...] = ()
    cells: tuple[int, ...] = ()

    def __bool__(self) -> bool:
        return bool(self.text or self.pictures)


def written_answer(layout: Layout, name: str) -> Written:
    """All that was added from a question's prompt to the next, and whatever names the question.

    If that is next to nothing, it is joined by any prose that no other question accounts for.
    """
    added = [part for part in layout.parts if part.is_own_work]
    own = {p: _work_in(layout, p, name) for p in added if _is_beside(layout, p, name)}
    own |= {p: _prose_in(p) for p in added if p not in own and layout.mentions(p, name)}
    words = sum(len(_prose_in(part).text.split()) for part in own)
    if words < _FULL_ANSWER:
        own |= {part: _prose_in(part) for part in _strays(layout, name, words) if part not in own}
    found = [own[part] for part in added if own.get(part)]
    return Written(
        "\n\n".join(each.text for each in found if each.text),
        tuple(picture for each in found for picture in each.pictures),
        tuple(dict.fromkeys(cell for each in found for cell in each.cells)),
    )


def prose_of(part: Part) -> str:
    """What a student added in words: in a code cell, its comments, strings and plain sentences."""
    if not part.is_code:
        return _LEFT_OVER.sub("", part.added).strip()
    lines = [found[1] for line in part.added.split("\n") if (found := _COMMENT.search(line))]
    for statement in part.code.statements:
        if statement.node is None and not statement.sets:
            lines.append(statement.text)
        elif not statement.defines:
            lines += [
                node.value
                for node in statement.walk()
                if isinstance(node, ast.Constant) and isinstance(node.value, str)
                if len(node.value.split()) >= _SENTENCE
                if plain_line(node.value).partition("\n")[0] in part.added
            ]
    return _LEFT_OVER.sub("", "\n".join(lines)).strip()


def _is_beside(layout: Layout, part: Part, name: str) -> bool:
    return part.question == name and not part.scratch


def _work_in(layout: Layout, part: Part, name: str) -> Written:
    """Of code that answers another question, only the prose."""
    if not part.code.sets.isdisjoint(layout.autograded) and part.is_code:
        return _prose_in(part)
    blank = layout.lab.cells[layout.given.by_id[answer_id(name)]]
    text = part.added
    if text and blank.kind == "code" and layout.is_own_cell(part, name):
        text = part.cell.source
    text = _LEFT_OVER.sub("", text).strip()
    if blank.kind == "code" and part.is_code and text:
        text = "\n\n".join(f"```\n{each}\n```" for each in (text, part.cell.output) if each)
    return Written(text, part.cell.pictures, (part.position,))


def _prose_in(part: Part) -> Written:
    return Written(prose_of(part), () if part.is_code else part.cell.pictures, (part.position,))


def _strays(layout: Layout, name: str, words: int) -> Iterator[Part]:
    """Prose and pictures that no other question accounts for. Far off, they must be on its topic,
    or long.

    `words` is how many the answer has without them.
    """
    names = ["", *(question.name for question in layout.lab.questions)]
    written = {question.name for question in layout.lab.questions if question.written}
    prompt = layout.lab.questions[names.index(name) - 1].prompt
    topic = set(_KEY_WORD.findall(prompt.lower())) - _COMMON_WORDS
    for part in (part for part in layout.parts if part.is_own_work):
        is_anothers = part.question in written and not part.scratch
        if is_anothers and (words or layout.is_own_cell(part, part.question)):
            continue
        distance = names.index(part.question) - names.index(name)
        if not part.code.sets.isdisjoint(layout.autograded):
            fewest = _FULL_ANSWER if abs(distance) == 1 and not words else math.inf
        elif not part.question:  # Names and greetings go at the top.
            fewest = math.inf if words else _FULL_ANSWER
        elif part.is_code or distance < -1:
            fewest = _SENTENCE
        else:
            fewest = 3 if words else 1
        said = prose_of(part).split()
        if fewest == _SENTENCE and topic.isdisjoint(_KEY_WORD.findall(" ".join(said).lower())):
            fewest = _FULL_ANSWER
        is_picture = not part.is_code and part.cell.pictures and part.question
        is_named = any(layout.mentions(part, other) for other in names[1:])
        if (is_picture or len(said) >= fewest) and not is_named:
            yield part
