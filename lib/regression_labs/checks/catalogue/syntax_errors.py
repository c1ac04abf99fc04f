"""Help with a cell that Python cannot read. The first pattern to match is the hint."""

import re

from ..failure import Failure

_WORD = r"(?!(?:and|or|if|else|for|in|is|not)\b)[A-Za-z]"
_BY_LINE = (
    (r"[\u2018\u2019\u201c\u201d]", 'Those quotes are curly. Type straight ones: `"`.'),
    (r"[\u2212\u2013\u00d7\u00f7\u00b2]", "Python's signs are `-`, `*`, `/` and `**` (power)."),
    (r"^\s*(def|for|if|elif|else|while)\b[^:]*$", "That line needs a colon, `:`, at its end."),
    (r"\d\s*%\s*$", "Give the number alone, with no `%`."),
    (rf"\b\d[\d.]* +{_WORD}", "Give the number with no units or words. To multiply, write `*`."),
    (r"\b\d[\d.]*(?![eE][-+]?\d)[A-Za-z]", "To multiply, write `*`: `2 * x`. Leave units out."),
    (r"=\s*$", "Put the value on the same line as the `=`."),
    (r"[-+*/]\s*$", "The line ends in a sign. Finish it, or put brackets round all its lines."),
    (r"\.\.\. *\w|\w *\.\.\.", "Delete the `...`: your answer takes its place."),
)  # fmt: skip
_BY_MESSAGE = (
    (
        r"never closed|unmatched|does not match|incomplete input",
        "Count the brackets: each needs its partner.",
    ),
    (r"unterminated", "A quote is opened and never closed."),
    (r"outside function", "`return` belongs inside the function: indent it like the lines above."),
)
_INDENT = "Indent each line of a function or loop by four spaces, and other lines not at all."
_OTHERWISE = "Look for a missing comma, bracket or sign there, or at the end of the line above."


def advice_on(failure: Failure) -> str:
    if failure.kind != SyntaxError.__name__:
        return _INDENT
    line = re.sub(r"\"[^\"]*\"|'[^']*'", '""', failure.code).partition("#")[0].rstrip()
    hints = [hint for pattern, hint in _BY_MESSAGE if re.search(pattern, failure.message)]
    hints += [hint for pattern, hint in _BY_LINE if re.search(pattern, line)]
    return next(iter(hints), _OTHERWISE)
