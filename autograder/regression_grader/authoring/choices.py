"""The checks of a multiple-choice question, for each order of its options."""

import math
from dataclasses import replace

from regression_labs.asking import Wording
from regression_labs.checks import Choice, Mistake
from regression_labs.checks.declared import Findings
from regression_labs.checks.packing import Call
from regression_labs.own_numbers import drawing, shuffled

from ..errors import UserError
from .declaration import Declaration
from .variants import filled

_MOST_ORDERS = 120


def choice_checks(declared: Declaration, found: Findings) -> tuple[list[Call], Wording | None]:
    """The master's own order comes first. Only a shuffled choice has others, and a wording."""
    name, right = declared.name, found.scope[declared.name]
    stem, options, after = declared.stem_and_options
    numbers = list(range(1, len(options) + 1))
    if right not in numbers:
        raise UserError(
            f"{right} is not one of its options. If the prompt's list is not a list of "
            "options, set `#| choice: false`."
        )
    wrong = {mistake.gives: replace(mistake, gives=None) for mistake in found.mistakes}
    if right in wrong or not wrong.keys() <= set(numbers):
        raise UserError("Each mistake of a choice `gives` the number of a wrong option.")
    for option in set(numbers) - {right} - wrong.keys():
        advice = found.scope.get("advice", "Read each option again.")
        wrong[option] = Mistake(f"picks {options[option - 1]}", "That is not the one.", advice)

    def check(order: list[int]) -> Call:
        placed = {order.index(number) + 1: wrong[number] for number in sorted(wrong)}
        why = found.scope.get("why", "")
        return Call(Choice, (name, order.index(right) + 1, placed), {"why": why})

    if not (declared.settings.closing and declared.settings.shuffle):
        return [check(numbers)], None
    orders = _orders(numbers)
    stem, after, *options = (filled(text, found.scope) for text in (stem, after, *options))
    listed = "\n".join(f"{number}. {{{{option {number}}}}}" for number in numbers)
    fields = [
        {f"option {place}": options[number - 1] for place, number in enumerate(order, 1)}
        for order in orders
    ]
    wording = Wording(name, stem + listed + after, fields, [{} for _ in orders], [])
    return [check(order) for order in orders], wording


def _orders(numbers: list[int]) -> list[list[int]]:
    found = {tuple(numbers): None}
    with drawing(0):
        while len(found) < min(math.factorial(len(numbers)), _MOST_ORDERS):
            found[tuple(shuffled(numbers))] = None
    return [list(order) for order in found]
