"""Keeping who a student is out of what a marker reads: their name, their files and their `me`."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator

from ..gradebook import StudentGrade

HIDDEN = "[hidden]"
# Anything shorter would also be found in ordinary words and sums.
SHORTEST = 3
_WORD = re.compile(r"[^\W_]+")
_ME = re.compile(r"""(?m)(^[ \t]*me[ \t]*=[ \t]*)(?!["']{2}[ \t]*(?:#|$))[^\s=#][^#\n]*""")
_ADDRESS = re.compile(r"(?<![\w.+-])[\w.+-]+@[\w-]+(?:\.[\w-]+)*\.[A-Za-z]{2,}(?![\w(])")


class Disguise:
    """Hides these students' names as whole words, whatever their case and punctuation."""

    def __init__(self, grades: Iterable[StudentGrade]) -> None:
        self._names: dict[int, set[tuple[str, ...]]] = defaultdict(set)
        for name in (name for grade in grades for name in _names(grade)):
            if len(name.strip()) >= SHORTEST and (words := tuple(_WORD.findall(name.casefold()))):
                self._names[len(words)].add(words)
        self._first_words = {words[0] for names in self._names.values() for words in names}

    def __call__(self, text: str) -> str:
        text = _ME.sub(rf'\1"{HIDDEN}"', text)
        if "@" in text:
            text = _ADDRESS.sub(HIDDEN, text)
        if self._first_words.isdisjoint(_WORD.findall(text.casefold())):
            return text
        found = list(_WORD.finditer(text))
        words = tuple(word[0].casefold() for word in found)
        pieces, done = [], 0
        for at, word in enumerate(found):
            lengths = [n for n, names in self._names.items() if words[at : at + n] in names]
            if lengths and word.start() >= done:
                pieces += [text[done : word.start()], HIDDEN]
                done = found[at + max(lengths) - 1].end()
        return "".join(pieces) + text[done:]


def _names(grade: StudentGrade) -> Iterator[str]:
    yield from (grade.student.key, grade.student.name)
    for kept in grade.attempts:
        yield from (kept.me, kept.attempt.notebook, *kept.attempt.files)
