"""Lab 01's explorer."""

import ipywidgets as widgets
from matplotlib.figure import Figure

from .. import plots, simulate
from .explorer import Explorer, slider

_MYSTERIES = {"A": 0.7, "B": -0.5, "C": 0.95, "D": 0.0, "E": -0.85, "F": 0.3}
_ROWS = 400


def guess_r() -> Explorer:
    """Set one cloud's r until it looks like a mystery cloud, then see how close you came."""

    def draw(figure: Figure, r: float, mystery: str, reveal: bool) -> None:
        left, right = figure.subplots(1, 2, gridspec_kw={"right": 0.98})
        truth = _MYSTERIES[mystery]
        shown = f"{truth:.2f}" if reveal else "?"
        for ax, cloud, title in (
            (left, simulate.cloud(r, _ROWS), f"Your cloud: r = {r:.2f}"),
            (right, simulate.cloud(truth, _ROWS, ord(mystery)), f"Cloud {mystery}: r = {shown}"),
        ):
            plots.scatter(cloud, simulate.X, simulate.Y, title, square=True, ax=ax)
            ax.set(xticks=(-3, 0, 3), yticks=(-3, 0, 3))

    r = slider("Your r", -1, 1, 0.05, 0)
    mystery = widgets.Dropdown(options=list(_MYSTERIES), description="Mystery cloud")
    reveal = widgets.Checkbox(description="Show its r")
    for control in (mystery, reveal):
        control.style.description_width = r.style.description_width
    # Observed before the explorer's redraw is, so that a new cloud is never drawn with its r.
    mystery.observe(lambda _: setattr(reveal, "value", False), "value")
    about = "a simulated cloud whose r you set, beside a mystery cloud whose r you guess"
    return Explorer(about, draw, r=r, mystery=mystery, reveal=reveal)
