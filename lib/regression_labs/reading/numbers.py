"""The numbers that are typed in some code or prose."""

import re

_NUMBER = re.compile(r"\d*\.?\d+")


def numbers_in(text: str) -> set[float]:
    """Without their signs: "-0.5 * 12" gives {0.5, 12.0}."""
    return set(map(float, _NUMBER.findall(text)))
