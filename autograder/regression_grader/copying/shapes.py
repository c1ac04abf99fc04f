"""Code and prose without what a light disguise changes."""

import keyword
import re
from functools import lru_cache
from itertools import pairwise
from sys import intern

_TOKEN = re.compile(
    r"""(?P<comment>\#[^\n]*)|(?P<docstring>\"\"\"(?s:.*?)(?:\"\"\"|\Z))"""
    r"""|(?P<text>"[^"\n]*"?|'[^'\n]*'?)"""
    r"|(?P<variable>(?<![.\w])[^\W\d]\w*+(?! *\())|\w+|\S"
)
_DEFINED = re.compile(r"\bdef (\w+)")
_SENTENCE_END = re.compile(r"(?<=[.?!])\s+|\n\s*\n|\n(?=\s*[-*#])")
_WORD = re.compile(r"[^\W_]+(?:[.'\N{RIGHT SINGLE QUOTATION MARK}][^\W_]+)*")
_NUMBERED = re.compile(r"v\d+")
_STEM = 6

Shape = tuple[str, ...]


@lru_cache(maxsize=4096)
def shape(code: str) -> Shape:
    """Its tokens, with variables numbered as they appear. The code need not parse.

    `gap = 3*b  # rise` and `g = 3 * slope` are both `v0 = 3 * v1`.
    """
    names: dict[str, str] = {}
    tokens, defined = [], set(_DEFINED.findall(code))
    for found in _TOKEN.finditer(code):
        token, kind = found[0], found.lastgroup
        if kind == "text":
            token = repr(token.strip("\"'"))
        elif token in defined or (kind == "variable" and not keyword.iskeyword(token)):
            token = names.setdefault(token, f"v{len(names)}")
        if kind not in ("comment", "docstring"):
            tokens.append(intern(token))
    return tuple(tokens)


def runs_in(tokens: Shape) -> set[Shape]:
    """Every four tokens in a row, with one variable as good as another."""
    plain = ["v" if _NUMBERED.fullmatch(token) else token for token in tokens]
    return set(zip(plain, plain[1:], plain[2:], plain[3:], strict=False))


def remarks(code: str) -> list[str]:
    """Its comments and docstrings."""
    if "#" not in code and '"""' not in code:
        return []
    found = _TOKEN.finditer(code)
    return [each[0] for each in found if each.lastgroup in ("comment", "docstring")]


def _stem(word: str) -> str:
    return intern(word.casefold()[:_STEM])


def sentences(text: str) -> list[tuple[str, ...]]:
    """The stems of each one's words."""
    split = (tuple(map(_stem, _WORD.findall(each))) for each in _SENTENCE_END.split(text))
    return [words for words in split if words]


def in_common(text: str, other: str) -> list[tuple[str, bool]]:
    """A text in pieces, each with whether it is a run of words that the other has too."""
    theirs = set(pairwise(map(_stem, _WORD.findall(other))))
    runs: list[list[int]] = []
    for one, next_ in pairwise(_WORD.finditer(text)):
        if (_stem(one[0]), _stem(next_[0])) in theirs:
            start = runs.pop()[0] if runs and runs[-1][1] > one.start() else one.start()
            runs.append([start, next_.end()])
    cuts = [0, *(cut for run in runs for cut in run), len(text)]
    return [(text[start:end], n % 2 == 1) for n, (start, end) in enumerate(pairwise(cuts))]
