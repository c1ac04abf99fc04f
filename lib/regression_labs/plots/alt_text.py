"""Says in words what a figure shows, for a reader who cannot see it.

The words come from what is drawn, so they fit a student's own figure and every move of a slider:

    Across: Hours. Up: Score. 40 dots, x from 1 to 9 and y from 3 to 15, rising loosely.
    Regression line: from (0.6, 3.5) to (9.4, 15.1).
"""

from collections.abc import Iterator
from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.collections import PathCollection
from matplotlib.figure import Figure
from matplotlib.lines import Line2D
from matplotlib.patches import Rectangle, StepPatch

from ..inputs import Floats

_MOST_LISTED = 12


def alt_text(figure: Figure) -> str:
    panels = [" ".join(_sentences(ax)) for ax in figure.axes if ax.has_data()]
    if len(panels) > 1:
        panels = [f"Panel {number}. {text}" for number, text in enumerate(panels, 1)]
    return " ".join(panels) or "An empty figure."


def _sentences(ax: Axes) -> Iterator[str]:
    written = "; ".join(filter(None, (text.get_text() for text in ax.texts)))
    parts = [
        ax.get_title().replace("\n", ". "),
        ax.get_xlabel() and f"Across: {ax.get_xlabel()}",
        ax.get_ylabel() and f"Up: {ax.get_ylabel()}",
        *(_named(line, _line(line)) for line in ax.lines),
        *(_named(marks, _collection(marks)) for marks in ax.collections),
        _histogram(ax),
        written and f"Written on it: {written}",
    ]
    return (f"{' '.join(part.split()).rstrip('.')}." for part in dict.fromkeys(parts) if part)


def _label(artist: Any) -> str:
    label = str(artist.get_label() or "")
    return "" if label.startswith("_") else label


def _named(artist: Any, words: str) -> str:
    return ": ".join(filter(None, [_label(artist), words]))


def _line(line: Line2D) -> str:
    points = _finite(line.get_xydata())
    if line.get_linestyle() == "None":
        return _dots(points)
    if not (_label(line) and len(points)):  # Sticks and guides: the labelled lines tell the story.
        return ""
    (x, y), (last_x, last_y) = points[0], points[-1]
    if len(points) > 2:
        return f"a path that is highest at {_point(*points[points[:, 1].argmax()])}"
    if x == last_x:
        return f"upright at {_number(x)}"
    return (
        f"level at {_number(y)}" if y == last_y else f"from {_point(x, y)} to {_point(*points[-1])}"
    )


def _collection(marks: Any) -> str:
    if isinstance(marks, PathCollection):
        return _dots(_finite(marks.get_offsets()))
    return f"{len(marks.get_paths())} of them" if _label(marks) else ""


def _dots(points: Floats) -> str:
    x, y = points.T
    if len(x) > _MOST_LISTED:
        return f"{len(x):,} dots, x {_span(x)} and y {_span(y)}{_shape(x, y)}"
    listed = ", ".join(_point(*point) for point in sorted(points.tolist()))
    return listed and (f"{len(x)} dots{_shape(x, y)}, at {listed}" if x[1:].size else listed)


def _shape(x: Floats, y: Floats) -> str:
    """What an eye sees in a cloud: its trend, and whether it bends or fans out."""
    if len(np.unique(x)) < 6 or not np.ptp(y):
        return ""
    x, y = (x - x.mean()) / x.std(), (y - y.mean()) / y.std()
    r = float(np.mean(x * y))
    closeness = "tightly" if abs(r) > 0.85 else "clearly" if abs(r) > 0.5 else "loosely"
    trend = f"{'rising' if r > 0 else 'falling'} {closeness}"
    words = ["with no rise or fall" if abs(r) < 0.1 else trend]
    parabola = np.polyfit(x, y, 2)
    misses = (y - np.polyval(parabola, x))[np.argsort(x)]
    if misses.var() < 0.6 * (1 - r**2) - 1e-9:
        words.append(f"along a curve that bends {'up' if parabola[0] > 0 else 'down'}")
    left, _, right = (third.std() + 1e-9 for third in np.array_split(misses, 3))
    if len(x) >= 45 and max(left / right, right / left) > 1.8:
        words.append(f"and more spread out on the {'right' if right > left else 'left'}")
    return ", " + ", ".join(words)


def _histogram(ax: Axes) -> str:
    bars = [
        (bar.get_x(), bar.get_x() + bar.get_width(), bar.get_height())
        for container in ax.containers
        for bar in container
        if isinstance(bar, Rectangle)
    ]
    for steps in (patch for patch in ax.patches if isinstance(patch, StepPatch)):
        heights, edges, _ = steps.get_data()
        bars += zip(edges, edges[1:], heights, strict=False)
    if not (filled := [bar for bar in bars if bar[2] > 0]):
        return ""
    left, right, _ = max(filled, key=lambda bar: bar[2])
    return f"Bars {_span(np.array(filled)[:, :2])}, tallest near {_number((left + right) / 2)}"


def _finite(points: Any) -> Floats:
    array = np.asarray(points, dtype=float).reshape(-1, 2)
    finite: Floats = array[np.isfinite(array).all(axis=1)]
    return finite


def _span(values: Floats) -> str:
    return f"from {_number(values.min())} to {_number(values.max())}"


def _point(x: float, y: float) -> str:
    return f"({_number(x)}, {_number(y)})"


def _number(value: float) -> str:
    return f"{value:.0f}" if abs(value) >= 100 else f"{round(value, 9):z.3g}"
