"""How surprising it is, in bits, that two students wrote the same code."""

from collections import Counter
from collections.abc import Iterable, Sequence
from math import log2

from .findings import Kind
from .shapes import Shape, runs_in, shape
from .work import Snippet, Work

_FEW = 12
# One slip in the usual code makes a few unusual runs of tokens, and honest students make it too.
_BITS_A_RUN, _FREE_RUNS = 0.6, 6
_ODD_BITS, _LIBRARY_BITS = 3.0, 100.0


class CodeUsage:
    """How many of the class have each piece of code. `given` is the solved lab's."""

    def __init__(self, everyone: Sequence[Work], given: Iterable[str]) -> None:
        self._students = len(everyone)
        self.holders = Counter(key for work in everyone for key in {c.key for c in work.code})
        self._runs: Counter[Shape] = Counter()
        for (_, tokens), holders in self.holders.items():
            self._runs.update(dict.fromkeys(runs_in(tokens), holders))
        self._given = {run for code in given for run in runs_in(shape(code))}

    def shared(self, code: Snippet) -> float:
        """For a piece that two students both have."""
        if code.kind is Kind.LIBRARY:
            return _LIBRARY_BITS
        sharers = self.holders[code.key] - 1
        unusual = sum(self._runs[run] <= _FEW for run in runs_in(code.key[1]) - self._given)
        length = _BITS_A_RUN * max(unusual - _FREE_RUNS, 0)
        rarity = log2((self._students + _FEW) / sharers) - 1
        if code.kind is Kind.LONG_CODE:
            return (rarity + length / sharers) / 2 if length else 0
        return max(rarity + (length + code.is_odd * _ODD_BITS) / sharers, 0)
