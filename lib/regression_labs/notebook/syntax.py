"""Help with a cell that Python cannot read. The first pattern to match is the hint."""

import re

_WORD = r"(?!(?:and|or|if|else|for|in|is|not)\b)[A-Za-z]"
_BY_LINE = (
    (r"[\u2018\u2019\u201c\u201d]", 'Those quotes are curly. Type straight ones: `"`.'),
    (r"[\u2212\u2013\u00d7\u00f7\u00b2]", "Python's signs are `-`, `*`, `/` and `**` (power)."),
    (r"^return\b", "`return` belongs inside the function: indent it like the lines above it."),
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
    (r"outside function", "`return` belongs inside a function, indented under its `def` line."),
)
_INDENT = "Indent each line of a function or loop by four spaces, and other lines not at all."
_OTHERWISE = "Look for a missing comma, bracket or sign there, or at the end of the line above."


def help_with(error: SyntaxError, source: str) -> tuple[str, str]:
    """What Python said of which line, and what to try."""
    lines = source.lstrip("\n").splitlines()
    line = (error.text or "".join(lines[(error.lineno or 1) - 1 :][:1])).rstrip()
    said = f"`{type(error).__name__}: {error.msg}`"
    problem = f"It gave {said} at `{line.strip()[:100]}`." if line else f"It gave {said}."
    if isinstance(error, IndentationError):
        return problem, _INDENT
    code = re.sub(r"\"[^\"]*\"|'[^']*'", '""', line).partition("#")[0]
    hints = [hint for pattern, hint in _BY_MESSAGE[:2] if re.search(pattern, error.msg)]
    hints += [hint for pattern, hint in _BY_LINE if re.search(pattern, code)]
    hints += [hint for pattern, hint in _BY_MESSAGE[2:] if re.search(pattern, error.msg)]
    return problem, next(iter(hints), _OTHERWISE)
