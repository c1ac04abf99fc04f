"""What code that does not parse was most likely meant to be. It is a guess, and earns nothing."""

import re
from collections.abc import Iterator

from .code import read_code

_LONGEST, _MOST_LINES = 4000, 60
_PASTED = str.maketrans(
    {
        **dict.fromkeys("\N{MINUS SIGN}\N{EN DASH}\N{EM DASH}", "-"),
        **dict.fromkeys("\N{MULTIPLICATION SIGN}\N{MIDDLE DOT}", "*"),
        **dict.fromkeys("\N{LEFT DOUBLE QUOTATION MARK}\N{RIGHT DOUBLE QUOTATION MARK}", '"'),
        **dict.fromkeys("\N{LEFT SINGLE QUOTATION MARK}\N{RIGHT SINGLE QUOTATION MARK}", "'"),
        "\N{DIVISION SIGN}": "/",
        "\N{SUPERSCRIPT TWO}": "**2",
        "\N{NO-BREAK SPACE}": " ",
        "\N{ZERO WIDTH SPACE}": "",
        "\t": "    ",
    }
)
_DOTS = re.compile(r"(?:(?<==)|(?<=return)) *+\.\.\.(?= *+[^\s#])|(?<=[\w)\]]) *+\.\.\.$", re.M)
_NO_COLON = re.compile(r"^( *+(?:def|for) .*\))$", re.MULTILINE)
_TRAILING = re.compile(r" *+[-+*/;.]++ *$", re.MULTILINE)


def mended(source: str) -> str | None:
    """The code without pasted symbols, leftover dots, and a slip of indentation or brackets.

    None if that does not make it parse.
    """
    if len(source) > _LONGEST or source.count("\n") > _MOST_LINES:
        return None
    source = _DOTS.sub("", source.translate(_PASTED))
    return next((guess for guess in _guesses(source) if read_code(guess).parses), None)


def _guesses(source: str) -> Iterator[str]:
    yield source
    yield (source := _NO_COLON.sub(r"\1:", source))
    yield _TRAILING.sub("", source)
    lines = source.split("\n")
    starts = [n + 1 for n, line in enumerate(lines) if line.lstrip().startswith("def ")]
    ends = [n + 1 for n, line in enumerate(lines) if line.lstrip().startswith("return")]
    if starts and ends:
        above, body, below = lines[: starts[0]], lines[starts[0] : ends[-1]], lines[ends[-1] :]
        for indented in (
            [line if line.startswith(" ") else f"    {line}" for line in body],
            [f"    {line.lstrip()}" for line in body],
        ):
            yield "\n".join([*above, *indented, *below])
    for number, line in enumerate(lines):
        if missing := line.count("(") - line.count(")"):
            closed = line + ")" * missing if missing > 0 else line.rstrip().removesuffix(")")
            yield "\n".join([*lines[:number], closed, *lines[number + 1 :]])
