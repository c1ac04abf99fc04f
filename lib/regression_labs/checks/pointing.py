"""Adds the place of the fault to a hint that does not name it."""

from collections.abc import Callable
from dataclasses import dataclass, fields, replace

from .verdict import Verdict


@dataclass(frozen=True)
class _Unplaced(Verdict):
    search: Callable[[], list[str]] = list


def to_be_placed(verdict: Verdict, search: Callable[[], list[str]]) -> Verdict:
    """`verdict`, with a search that waits: a second try may yet show that the formula is right."""
    return _Unplaced(**vars(verdict), search=search)


def placed(verdict: Verdict) -> Verdict:
    """Run the search of a final verdict, if it has one. Only the words change."""
    if not isinstance(verdict, _Unplaced):
        return verdict
    plain = Verdict(**{field.name: getattr(verdict, field.name) for field in fields(Verdict)})
    if verdict.passed:
        return plain
    return replace(plain, problem=" ".join([*verdict.search(), verdict.problem]))
