"""Making users' text safe to store, and to show in a terminal or a spreadsheet."""

import re

from regression_labs.reading.document import storable as storable

# Line breaks, terminal escapes, and the marks that reverse the direction of what follows.
_CONTROLS = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069]+")
# Excel holds 32,767 characters in a cell, and Python's reader refuses very long fields.
_LONGEST_CELL = 30_000
# Where Excel splits on semicolons, a cell can also start after one.
_FORMULA = re.compile(r"^(?=\s*[=+\-@])|(?<=;)(?=[=+\-@])")


def one_line(text: str, longest: int | None = None) -> str:
    line = storable(_CONTROLS.sub(" ", text))
    return line if longest is None or len(line) <= longest else line[: longest - 3] + "..."


def spreadsheet_cell(text: str) -> str:
    """An apostrophe stops a spreadsheet from running the text as a formula."""
    return text and _FORMULA.sub("'", one_line(text, _LONGEST_CELL))
