"""Lab 05's explorer."""

from collections.abc import Iterable
from typing import Any

import ipywidgets as widgets
from datascience import Table
from matplotlib.figure import Figure

from .. import datasets, plots
from ..regression import correlation, slope
from .explorer import Explorer

# Each unit's name for one of it, and how many of it make an inch or a pound.
_LENGTHS = {"inches": ("inch", 1.0), "centimetres": ("centimetre", 2.54), "feet": ("foot", 1 / 12)}
_WEIGHTS = {"pounds": ("pound", 1.0), "kilograms": ("kilogram", 0.45359237)}
_UNITS = _LENGTHS | _WEIGHTS


def units_and_direction() -> Explorer:
    """Choose the units, and which of height and weight is predicted from the other."""
    women = datasets.nhanes_women()

    def draw(figure: Figure, height: str, weight: str, predict: str) -> None:
        units = {"Height": height, "Weight": weight}
        x, y = ("Height", "Weight") if predict == "Weight" else ("Weight", "Height")
        t = Table().with_columns([(n, women.column(n) * _UNITS[units[n]][1]) for n in (x, y)])
        title = (
            f"NHANES 2017-18: r = {correlation(t, x, y):.4f}\n"
            f"Slope of the solid line: {slope(t, x, y):#.4g} {units[y]} per {_UNITS[units[x]][0]}"
        )
        figure.subplots_adjust(top=0.87)
        ax = figure.add_subplot()
        ax.locator_params(nbins=6)
        plots.both_lines(t, x, y, title, ax=ax)
        ax.set(xlabel=f"{x} ({units[x]})", ylabel=f"{y} ({units[y]})")

    return Explorer(
        "women's heights and weights in the units that you choose, with both regression lines",
        draw,
        height=_menu("Height in", _LENGTHS),
        weight=_menu("Weight in", _WEIGHTS),
        predict=_menu("Predict", ["Weight", "Height"]),
    )


def _menu(name: str, options: Iterable[str]) -> Any:
    return widgets.Dropdown(options=list(options), description=name)
