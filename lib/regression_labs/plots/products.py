"""The picture behind the formula for r."""

import numpy as np
from datascience import Table

from ..inputs import Label, column
from ..regression import standard_units
from . import layers, style


def product_signs(t: Table, label_x: Label, label_y: Label) -> None:
    """The cloud in standard units, split by whether x times y is positive or negative."""
    x, y = (standard_units(column(t, label, 2)) for label in (label_x, label_y))
    ax = style.new_axes()
    size, alpha = (8, 1) if len(x) <= 60 else (4.5, 0.6)
    for rows, sign, marker, colour in (
        (x * y > 0, "Positive", "o", style.DATA),
        (x * y < 0, "Negative", "s", style.BACKGROUND_DATA),
        (x * y == 0, "Zero", "^", style.BACKGROUND_DATA),
    ):
        if count := rows.sum():
            name = f"{sign} product: {count} row{'s' if count > 1 else ''}"
            ax.plot(x[rows], y[rows], marker, color=colour, alpha=alpha, ms=size, mew=0, label=name)
    ax.set(xlabel=f"{label_x} (standard units)", ylabel=f"{label_y} (standard units)")
    reach = np.abs([x, y]).max() + 0.5
    ax.set(xlim=(-reach, reach), ylim=(-reach, reach), aspect="equal")
    ax.axvline(0, color=style.REFERENCE, linestyle="--", linewidth=1.5)
    layers.line(0, 0, "Averages of x and y", color=style.REFERENCE, dashed=True, ax=ax)
