"""Finds a written answer, wherever it was typed."""

import re

from regression_labs.notebook.handing_in import PLACEHOLDER

from ..course import answer_id
from .layout import Layout, sets


def text_of(layout: Layout, name: str) -> str:
    """Its own cell and whatever was added beside it or, failing that, text that may be it."""
    place = layout.place_of(answer_id(name))
    for search in _prose_beside, _code_beside, _in_the_labs_text, _further_on:
        texts = [text.replace(PLACEHOLDER, "").strip() for text in search(layout, place)]
        if any(texts):
            return "\n\n".join(filter(None, texts))
    return ""


def _prose_beside(layout: Layout, place: int) -> list[str]:
    prompt = layout.lab.cells[place - 1].source.strip()
    texts = []
    for position in layout.near(place):
        cell, origin = layout.cells[position], layout.origins[position]
        if (
            origin == place
            or (origin is None and cell.kind != "code")
            or (origin == place - 1 and prompt in cell.source)
        ):
            texts.append(cell.source.replace(prompt, ""))
    return texts


def _code_beside(layout: Layout, place: int) -> list[str]:
    """Of a cell that answers another question, only the comments."""
    added = [layout.cells[i] for i in layout.near(place) if layout.origins[i] is None]
    return [
        "\n".join(line for line in cell.source.splitlines() if line.startswith("#"))
        if any(sets(cell, other) for other in layout.answers)
        else cell.source
        for cell in added
    ]


def _in_the_labs_text(layout: Layout, place: int) -> list[str]:
    """The lines that were added to the question's cell, or to the cell after the answer's."""
    texts = []
    for cell, origin in zip(layout.cells, layout.origins, strict=True):
        if origin in (place - 1, place + 1) and cell.kind != "code":
            own = {line.strip() for line in layout.lab.cells[origin].source.splitlines()}
            texts.append("\n".join(x for x in cell.source.splitlines() if x.strip() not in own))
    return texts


def _further_on(layout: Layout, place: int) -> list[str]:
    """New text cells below the question, or that name it, and are not beside another."""
    lab = layout.lab
    places = {layout.place_of(answer_id(q.name)): q for q in lab.questions if q.written}
    taken = {position for other in places for position in layout.near(other)}
    taken |= {position for position in layout.answers.values() if position is not None}
    question = places[place]
    number = lab.questions.index(question) + 1
    names_it = re.compile(rf"\b({question.name}|q(uestion)? ?{number})\b", re.IGNORECASE)
    start = min(layout.near(place), default=0)
    return [
        cell.source
        for position, cell in enumerate(layout.cells)
        if cell.kind != "code" and layout.origins[position] is None and position not in taken
        if position > start or names_it.search(cell.source)
    ]
