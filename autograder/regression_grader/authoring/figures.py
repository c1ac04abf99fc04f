"""Notices when a figure that the prose quotes no longer follows from the data.

Each build records which figures match a number that the master's code gave, and from which cell,
name or table. A figure is stale when that source is still there, but no longer gives it.
"""

import re
from dataclasses import dataclass, field
from itertools import permutations
from typing import Any

import numpy as np
import pandas as pd
from datascience import Table

from ..errors import UserError

_FIGURE = re.compile(r"(?<![\w.,])(?<!\d-)\d+(?:,\d{3})*(?:\.\d+)?(?![\w]|\.\d)")
_PRINTED = re.compile(r"\d+(?:,\d{3})*(?:\.\d+)?(?:e[-+]\d+)?")
_NOT_A_FIGURE = re.compile(r"\b(?:Question|Lab|[Ss]ection) \d+|^#+ [\d.]+|\]\(.*?\)", re.MULTILINE)
_MOST_COLUMNS = 8


@dataclass
class Figures:
    sources: dict[str, list[float]] = field(default_factory=dict)
    quoted: dict[str, str] = field(default_factory=dict)
    """The words around each figure, by its cell's id and its digits."""
    _seen: dict[str, Any] = field(default_factory=dict)

    def learn(self, cell_id: str, output: str, scope: dict[str, Any]) -> None:
        if printed := _PRINTED.findall(output):
            self.sources[cell_id] = [float(number.replace(",", "")) for number in printed]
        for name, value in scope.items():
            if self._seen.get(name) is not value:
                self._seen[name] = value
                if numbers := _summaries(value):
                    self.sources.setdefault(name, []).extend(numbers)

    def read(self, cell_id: str, prose: str) -> None:
        prose = _NOT_A_FIGURE.sub("", prose)
        for found in _FIGURE.finditer(prose):
            if _digits(found[0]) > 1:
                around = prose[max(found.start() - 30, 0) : found.end() + 20]
                self.quoted[f"{cell_id} {found[0]}"] = " ".join(around.split())

    def borne_out(self, before: dict[str, list[str]], same_code: bool) -> dict[str, list[str]]:
        """The sources of each figure. Refuses if those of `before` no longer give theirs.

        Two digits often match by chance, so they count only if the data alone can have moved them.
        """
        sizes = {name: np.abs(numbers) for name, numbers in self.sources.items()}
        now, stale = {}, []
        for key, words in self.quoted.items():
            digits = key.split()[-1].replace(",", "")
            slack = 0.5001 * 10.0 ** -len(digits.partition(".")[2])
            slack *= len(digits) > 2  # Something would round to most whole numbers below 100.
            sources = [n for n, size in sizes.items() if (abs(size - float(digits)) <= slack).any()]
            expected = self.sources.keys() & before.get(key, ())
            if expected and expected.isdisjoint(sources) and (same_code or _digits(digits) > 2):
                stale.append(f'\n  {key.split()[-1]} in "{words}"')
            elif sources:
                now[key] = sorted(expected.intersection(sources) or sources)
        if stale:
            raise UserError(
                f"These figures in its prose no longer follow from the data:{''.join(stale)}"
                "\nMend them or, if they are right as they stand, build with --keep-figures."
            )
        return now


def _digits(figure: str) -> int:
    return len(re.sub(r"\D", "", figure).strip("0"))


def _summaries(value: Any) -> list[float]:
    """A number itself, or what prose is likely to say of a table."""
    if isinstance(value, int | float | np.number):
        return [float(value)]
    if not isinstance(value, Table | pd.DataFrame):
        return []
    table = value.to_df() if isinstance(value, Table) else value
    columns = table.select_dtypes("number").dropna().to_numpy(float).T[:_MOST_COLUMNS]
    numbers: list[Any] = [len(table)]
    if columns.size:
        numbers += [f(x) for x in columns for f in (np.mean, np.std, np.min, np.max)]
        for x, y in permutations(columns, 2):
            r = np.corrcoef(x, y)[0, 1]
            slope = r * y.std() / x.std()
            numbers += [r, slope, y.mean() - slope * x.mean()]
    return numbers
