"""What the page is told of whole hand-ins: why each is listed, its attempts and its notebook."""

from collections.abc import Iterator

from regression_labs.records import Cell

from ..gradebook import Gradebook, StudentGrade
from ..gradebook.attempts import chosen
from ..markup import markdown
from ..reports.categories import category
from .history import Json, history
from .sheet import Class, Hide, work

# Characters. A browser stalls on megabytes of text, and the page says what was left out.
LONGEST_CELL = 50_000


def roll(class_: Class) -> Json:
    """Every hand-in, in an order that says nothing about names unless they are shown."""
    hand_ins = [_hand_in(class_, grade) for grade in class_.grades]
    if not class_.with_names:
        hand_ins.sort(key=lambda hand_in: hand_in["id"])
    return {**class_.overview(), "possible": class_.book.possible, "hand_ins": hand_ins}


def _hand_in(class_: Class, grade: StudentGrade) -> Json:
    return {
        "id": class_.desk.alias(grade.student.key),
        "name": class_.name(grade),
        "version": grade.version,
        "status": grade.status,
        "total": grade.total,
        "unmarked": grade.unmarked,
        "late": grade.student.late,
        "excused": grade.excused,
        "look_at": class_.hide_in_note(grade.look_at),
        "notes": [class_.note(note) for note in grade.notes],
        "history": history(grade.history),
        "chosen": bool(chosen(grade.attempts, grade.history)),
        "attempts": [
            {
                "digest": kept.attempt.digest,
                "status": kept.status,
                "late": kept.late,
                "automatic": kept.automatic,
                "seen": kept.first_seen,
                "files": kept.attempt.files if class_.with_names else (),
                "counts": kept.attempt.digest == grade.attempt.digest,
            }
            for kept in grade.attempts
        ],
    }


def whole(book: Gradebook, grade: StudentGrade, digest: str | None, hide: Hide) -> Json:
    """A hand-in's scores, and the notebook of the attempt with this digest or that counts."""
    return {
        "scores": [
            {
                "question": score.question.name,
                "written": score.question.written,
                "possible": score.question.points,
                "points": score.points,
                "category": category(score).name,
                **work(score, hide),
            }
            for score in grade.scores
        ],
        "cells": list(_cells(book.stored_cells(grade.student.key, digest), hide)),
    }


def _cells(cells: list[Cell], hide: Hide) -> Iterator[Json]:
    """Nothing of a notebook runs or is fetched: what it showed is kept as text and pictures."""
    for cell in cells:
        source = hide(cell.source)
        yield {
            "kind": cell.kind,
            "source": source[:LONGEST_CELL],
            "cut": max(len(source) - LONGEST_CELL, 0),
            "html": markdown(source)
            if cell.kind == "markdown" and len(source) < LONGEST_CELL
            else "",
            "output": hide(cell.output)[:LONGEST_CELL],
            "pictures": [picture.data for picture in cell.pictures],
        }
