"""A function's results in every case, beside the right ones."""

from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np
from datascience import Table

from ..inputs import Floats
from .plain_values import agree


@dataclass(frozen=True)
class Trial:
    names: Callable[[], Collection[str]]
    """Gives the names that its code, and its helpers' code, mention."""
    arguments: Sequence[Sequence[Any]]
    got: Sequence[Floats]
    wanted: Sequence[Floats]
    tolerance: float

    @cached_property
    def right(self) -> list[bool]:
        # Results whose length follows the data are a column, in one unit. A pair may not be.
        column = len({wanted.shape for wanted in self.wanted}) > 1
        return [agree(*pair, self.tolerance, one_scale=column) for pair in self.pairs()]

    def plainest_wrong(self) -> int:
        """The case to quote: the first that is wrong by enough to see, if any is."""
        wrong = [number for number, is_right in enumerate(self.right) if not is_right]
        far = (n for n in wrong if not agree(self.got[n], self.wanted[n], 0.01, one_scale=True))
        return next(far, wrong[0])

    def near(self, got: Any, wanted: Any) -> bool:
        """Whether two results are alike enough to choose a hint by."""
        return agree(got, wanted, self.tolerance, one_scale=True)

    def pairs(self) -> Iterator[tuple[Floats, Floats]]:
        return zip(self.got, self.wanted, strict=True)

    def always(self, change: Callable[[Floats], Any]) -> bool:
        """Whether every result is the right one with `change` made to it."""
        return all(self.near(got, change(wanted)) for got, wanted in self.pairs())

    def scaled_by(self, factor: Callable[[float], float]) -> bool:
        """Whether every result is the right one times `factor` of the number of rows."""
        return all(
            (rows := _rows(arguments)) > 2 and self.near(got, wanted * factor(rows))
            for (got, wanted), arguments in zip(self.pairs(), self.arguments, strict=True)
        )

    def wrong_just_when(self, trait: Callable[..., Any]) -> bool:
        """Whether the wrong cases are those whose arguments have `trait`, and some do not."""
        return any(self.right) and self.right == [not trait(*each) for each in self.arguments]

    def mentions(self, *names: str) -> bool:
        return not set(names).isdisjoint(self.names())

    def is_within(self, share: float) -> bool:
        return all(agree(got, wanted, share, one_scale=True) for got, wanted in self.pairs())


def is_round(value: Floats, digits: int = 5) -> bool:
    """Whether it has only a few digits, as 13 and 0.25 have. Wrong working can hit it by luck."""
    return all(float(f"{number:.{digits}g}") == float(f"{number:.11g}") for number in value.flat)


def _rows(arguments: Sequence[Any]) -> int:
    data = arguments[0] if arguments else ()
    return int(data.num_rows if isinstance(data, Table) else np.size(data))
