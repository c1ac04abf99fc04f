"""The helper library holds the functions that students write. This knows its text again."""

import re
from functools import lru_cache

from ..course import LIBRARY, Lab, all_labs
from .shapes import shape

_TELLING_TOKENS, _TELLING_LINES = 10, 3
_PRIVATE = re.compile(r"^(?:class|def) (_[^\W_]\w*)", re.MULTILINE)


class Library:
    def __init__(self, lab: Lab) -> None:
        modules = (path.read_text(encoding="utf-8") for path in sorted(LIBRARY.glob("*.py")))
        asked = [f"\ndef {question.name}(" for question in lab.questions]
        source = "\n".join(text for text in modules if any(head in text for head in asked))
        self._private = frozenset(_PRIVATE.findall(source))
        code = [c.source for each in (lab, *all_labs()) for c in each.cells if c.kind == "code"]
        given = {shape(line) for cell in code for line in cell.split("\n")} if source else set()
        self._lines = {
            tokens: line
            for line in source.split("\n")
            if len(tokens := shape(line)) >= _TELLING_TOKENS and tokens not in given
        }
        self.lines_in = lru_cache(maxsize=4096)(self._lines_in)

    def _lines_in(self, code: str) -> str:
        """The library's lines that some code has, if they are several or use its private names."""
        shapes = dict.fromkeys(map(shape, code.split("\n"))) if self._lines else {}
        found = [tokens for tokens in shapes if tokens in self._lines]
        if len(found) >= _TELLING_LINES or any(self._private.intersection(t) for t in found):
            return "\n".join(self._lines[tokens] for tokens in found)
        return ""
