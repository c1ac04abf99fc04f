"""Numbers as people write them: `1,5`, `$1,200.50`, `(30)`, `72 kg`, `1 000`."""

import math
import re
import unicodedata
from typing import NamedTuple

MISSING = frozenset(
    {"", "-", "--", ".", "..", "...", "?", ":", "\N{EM DASH}", "missing", "unknown", "no data"}
    | {"na", "n/a", "n.a.", "nan", "null", "none", "#n/a", "#div/0!", "#value!", "#null!"}
)
"""What stands for no value, in lower case."""

_LONGEST = 60
_SAME_AS = str.maketrans(
    {"\N{MINUS SIGN}": "-", "\N{EN DASH}": "-", "\N{RIGHT SINGLE QUOTATION MARK}": "'"}
    | dict.fromkeys("\N{NO-BREAK SPACE}\N{NARROW NO-BREAK SPACE}\N{THIN SPACE}", " ")
    | {chr(code + 0xFEE0): chr(code) for code in range(33, 127)}  # Full-width digits and signs.
)
_PARTS = re.compile(
    r"(?P<sign>[-+]?) ?(?P<before>[A-Z]{0,2}[^\w\s.,+-] ?|[A-Z]{3} |Rs\.? ?|kr\.? )?(?P<late>-?)"
    r"(?P<digits>[.,]?[0-9](?:[0-9.,' ]*[0-9])?\.?)(?P<power>[eE][-+]?[0-9]+)?"
    r" ?(?P<after>[^\d\s.,:+-][^\d]*(?:(?<=m)[23])?)?"
)
_WITH_POINT = re.compile(
    r"(?:\d*|[1-9]\d{0,2}(?:([,' ])\d{3})(?:\1\d{3})*|[1-9]\d?(?:,\d\d)+,\d{3})(?:\.\d*)?"
)
_PLAIN = re.compile(r"-?[0-9]{1,20}\.(?:[0-9]{1,2}|[0-9]{4,20})")
_SWAP_MARKS = str.maketrans(".,", ",.")
_NO_GROUPS = str.maketrans("", "", ",' ")


class Numeral(NamedTuple):
    """`values` has its value for each decimal mark that it could have been written with.

    For `1.234` that is 1.234 with "." and 1234 with ",". `unit` is any currency or unit.
    """

    values: dict[str, float]
    unit: str

    @property
    def is_ambiguous(self) -> bool:
        return len(set(self.values.values())) > 1


def tidied(cell: str) -> str:
    return (cell if cell.isascii() else cell.translate(_SAME_AS)).strip()


def numeral(cell: str) -> Numeral | None:
    """None for a cell that is not a number, such as a word, a date or `<5`."""
    if _PLAIN.fullmatch(cell):  # Most cells of a large file, so worth a short cut.
        return Numeral({".": float(cell)}, "")
    text = tidied(cell).removeprefix("'")  # A spreadsheet's mark for a number typed as text.
    in_brackets = text.startswith("(") and text.endswith(")")  # An accountant's minus sign.
    if len(text) > _LONGEST or not (parts := _PARTS.fullmatch(text[1:-1] if in_brackets else text)):
        return None
    before = (parts["before"] or "").strip()
    if before and not (before[-1] in "%." or before.isalpha() or _is_currency(before[-1])):
        return None
    sign = "-" if in_brackets or "-" in (parts["sign"], parts["late"]) else ""
    spellings = {".": parts["digits"], ",": parts["digits"].translate(_SWAP_MARKS)}
    values = {
        mark: float(sign + digits.translate(_NO_GROUPS) + (parts["power"] or ""))
        for mark, digits in spellings.items()
        if _WITH_POINT.fullmatch(digits)
    }
    if not values or not all(map(math.isfinite, values.values())):
        return None
    return Numeral(values, f"{before} {parts['after'] or ''}".strip())


def _is_currency(character: str) -> bool:
    return unicodedata.category(character) == "Sc"
