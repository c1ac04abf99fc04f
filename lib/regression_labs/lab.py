"""A built lab, as the manifest in its tests folder describes it."""

import json
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Any, Self

from .records import Cell, Question, RubricItem
from .squeezing import unsqueeze

MANIFEST = "questions.json"
ME = "me"
"""The name that decides a student's own numbers, and the id of its cell."""
HAS_CHANGED = "from regression_labs.handed import use_handed_test\nuse_handed_test(globals())\n"
"""Ends the test file of a question whose earlier editions have other answers."""


@dataclass(frozen=True, eq=False)  # Labs are keys of caches, and their cells are slow to hash.
class Lab:
    """`cells` are those of the blank notebook, and the first code cell sets it up.

    `tests` is the folder of Otter tests that it was read from. A hand-out's has no hidden tests,
    and its questions have no model answers or rubrics. `files` are the data files that the
    notebook reads, by their paths from its own folder. `earlier_tests` take the place of today's,
    in the lab as an earlier notebook got it.
    """

    name: str
    title: str
    questions: tuple[Question, ...]
    cells: tuple[Cell, ...]
    tests: Path = Path("tests")
    files: tuple[str, ...] = ()
    squeezed_history: str = field(default="", repr=False)
    earlier_tests: Mapping[str, str] = field(default_factory=dict, repr=False)

    @classmethod
    def read(cls, tests: Path) -> Self:
        facts = json.loads((tests / MANIFEST).read_bytes())
        return cls(
            facts["name"],
            facts["title"],
            tuple(map(_question, facts["questions"])),
            tuple(Cell(**cell) for cell in facts["cells"]),
            tests.resolve(),
            tuple(facts["files"]),
            facts["history"],
        )

    @property
    def needed_files(self) -> tuple[str, ...]:
        """What the notebook's code reads from beside it: its data, and the public manifest."""
        return (*self.files, f"tests/{MANIFEST}")

    @cached_property
    def history(self) -> dict[str, Any]:
        """Every edition, the texts that they name, and the wordings of questions with variants."""
        if not self.squeezed_history:
            return {"editions": [], "texts": {}, "wordings": {}}
        return dict(unsqueeze(self.squeezed_history))

    def test_source(self, question: str) -> str:
        """The text of an automatic question's Otter test file."""
        if question in self.earlier_tests:
            return self.earlier_tests[question]
        return (self.tests / f"{question}.py").read_text(encoding="utf-8").removesuffix(HAS_CHANGED)


def answer_id(question: str) -> str:
    """The id of the cell in which a student answers."""
    return f"answer-{question}"


def check_id(question: str) -> str:
    """The id of the cell that calls `grader.check`."""
    return f"check-{question}"


def _question(facts: dict[str, Any]) -> Question:
    items = tuple(RubricItem(**item) for item in facts["items"])
    return Question(**{**facts, "items": items})
