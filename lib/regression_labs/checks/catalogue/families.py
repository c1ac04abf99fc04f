"""Ways to write a mistake, and to make a whole family of them from a small table."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from functools import partial
from itertools import product
from typing import Any, TypeVar

import numpy as np

from ..mistake import Mistake
from .facts import p_value

Formula = Callable[[Any], Any]


@dataclass(frozen=True)
class Slip(Mistake):
    how: str = ""


def slip(name: str, how: str, advice: str, gives: Formula) -> Slip:
    """A wrong formula. `how` ends "Your result is what you get ...", true of any match."""
    return Slip(name, f"Your result is what you get {how}.", advice, how, gives=gives)


def error(name: str, pattern: str, problem: str, advice: str) -> Mistake:
    """An error whose text holds `pattern`."""
    return Mistake(name, problem, advice, raises=pattern)


def typed_in(what: str, formula: Callable[[Any, Any], Any]) -> Mistake:
    """`formula` has `k[0]`, and perhaps `k[1]`, where `what` should be worked out."""
    return Mistake(
        "typed-in number",
        f"It behaves as if {what} never changed, whatever data it is given.",
        "A number that is typed in, or set in another cell, suits only one table. "
        "Work it out from the arguments.",
        fixed=formula,
    )


def always(number: float, name: str, causes: str, advice: str) -> Mistake:
    """A result that is the same for all data, as several slips can make it."""
    problem = f"It gives {number} for every table, give or take rounding. {causes}"
    return Mistake(name, problem, advice, gives=lambda c: number, clue=True)


P_VALUE = slip(
    "returns the p-value",
    "from the p-value, which SciPy gives beside other results",
    "Print all of those results, and check which is which.",
    p_value,
)


@dataclass(frozen=True)
class Substitute:
    """Something that beginners put in place of the right quantity."""

    name: str
    words: str
    advice: str
    value: Formula


Named = TypeVar("Named", Mistake, Substitute)


def without(entries: Iterable[Named], *names: str) -> list[Named]:
    """Leaves out entries that would cancel here, or give the same numbers as another."""
    return [entry for entry in entries if entry.name not in names]


def only(entries: Iterable[Named], *names: str) -> list[Named]:
    return [entry for entry in entries if entry.name in names]


def in_place_of(
    what: str, formula: Callable[[Any, Any], Any], substitutes: Iterable[Substitute]
) -> list[Mistake]:
    """A slip for each substitute. `formula` takes the facts and the substitute's value for them."""

    def gives(substitute: Substitute, c: Any) -> Any:
        return formula(c, substitute.value(c))

    return [
        slip(s.name, f"with {s.words} in place of {what}", s.advice, partial(gives, s))
        for s in substitutes
    ]


_WHOSE = {"": "", "x": " of x", "y": " of y", "xy": " of each column"}


def statistic_swapped(
    statistic: str, formula: Formula, substitutes: Iterable[Substitute], *columns: str
) -> list[Mistake]:
    """A slip for each substitute for the "mean" or "SD", on each of `columns`: "x", "y" or "xy"."""

    def gives(substitute: Substitute, letters: str, c: Any) -> Any:
        changes = {f"{statistic.lower()}_{v}": substitute.value(getattr(c, v)) for v in letters}
        return formula(c.but(**changes))

    return [
        slip(
            s.name,
            f"with {s.words} in place of the {statistic}{_WHOSE[letters]}",
            s.advice,
            partial(gives, s, letters or "x"),
        )
        for s in substitutes
        for letters in columns or [""]
    ]


def inherited(
    part: str, mistakes: Iterable[Mistake], formula: Callable[[Any, Any], Any]
) -> list[Mistake]:
    """The slips in one `part`, such as the slope, as they show in a `formula` that uses it."""

    def gives(earlier: Formula, c: Any) -> Any:
        return formula(c, earlier(c))

    preface = part and f"Look at the {part} that it uses. "
    return [
        replace(m, problem=preface + m.problem, gives=partial(gives, m.gives))
        for m in mistakes
        if m.gives
    ]


def together(fact: str, firsts: Iterable[Mistake], seconds: Iterable[Mistake]) -> list[Mistake]:
    """Two slips at once: each of `firsts` spoils `fact`, and each of `seconds` goes on from it."""

    def gives(first: Mistake, second: Mistake, c: Any) -> Any:
        return second.gives(c.but(**{fact: first.gives(c)}))

    return [
        Mistake(
            first.name,
            f"Your result is what you get from two slips: {first.how}, and {second.how}.",
            f"{first.advice} {second.advice}",
            gives=partial(gives, first, second),
        )
        for first, second in product(firsts, seconds)
        if isinstance(first, Slip) and isinstance(second, Slip)
    ]


def on_other_data(formula: Formula, *keys: str) -> list[Mistake]:
    """The right formula on the wrong data, for each of these keys of `OTHER_DATA`."""

    def gives(data: Substitute, c: Any) -> Any:
        return formula(c.of(*data.value(c)))

    chosen = [OTHER_DATA[key] for key in keys]
    return [slip(data.name, data.words, data.advice, partial(gives, data)) for data in chosen]


_PAIRS = "Each x belongs with the y in its own row. Nothing here needs sorting."
_EVERY_ROW = "Every row counts. Positions start at 0, and a range stops just before its end."
OTHER_DATA = {
    "swapped": Substitute(
        "labels swapped",
        "with x and y changing places",
        "The label of x, which you know, comes before the label of y, which you predict.",
        lambda c: (c.y, c.x),
    ),
    "sorted": Substitute(
        "sorts the columns",
        "with each column sorted on its own",
        _PAIRS,
        lambda c: (np.sort(c.x), np.sort(c.y)),
    ),
    "no first": Substitute(
        "skips a row", "without the first row", _EVERY_ROW, lambda c: (c.x[1:], c.y[1:])
    ),
    "no last": Substitute(
        "skips a row", "without the last row", _EVERY_ROW, lambda c: (c.x[:-1], c.y[:-1])
    ),
    "standard": Substitute(
        "stays in standard units",
        "with x and y in standard units",
        "This function works in the table's own units.",
        lambda c: (c.zx, c.zy),
    ),
}


def wrong_total(formula: Callable[[Any, Any], Any], terms: Formula, what: str) -> list[Mistake]:
    """Slips in a loop that adds up `terms`. `formula` takes the facts and the total."""

    def gives(total: Substitute, c: Any) -> Any:
        return formula(c, total.value(terms(c)))

    return [
        slip(total.name, total.words.format(what), total.advice, partial(gives, total))
        for total in _TOTALS
    ]


_TOTALS = (
    Substitute(
        "stops after one row",
        "from only the first of the {}",
        "A `return` inside a loop ends the function on the first pass. Check its indentation.",
        lambda terms: terms[0],
    ),
    Substitute(
        "keeps only the last row",
        "from only the last of the {}",
        "Does each pass of the loop add to the total, or replace it? Check the indentation too.",
        lambda terms: terms[-1],
    ),
    Substitute("skips a row", "without the first of the {}", _EVERY_ROW, lambda t: t[1:].sum()),
    Substitute("skips a row", "without the last of the {}", _EVERY_ROW, lambda t: t[:-1].sum()),
)
