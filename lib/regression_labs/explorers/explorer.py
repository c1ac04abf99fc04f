"""A figure with controls, which falls back on a still picture where widgets do not run."""

import gc
import io
from base64 import b64encode
from collections.abc import Callable
from typing import Any

import ipywidgets as widgets
import matplotlib as mpl
from matplotlib.figure import Figure

from ..plots import style


class Explorer:
    """Calls `draw(figure, **values of the controls)` whenever a control moves.

    `about` describes the picture for a reader who cannot see it.
    """

    def __init__(self, about: str, draw: Callable[..., None], **controls: Any) -> None:
        gc.freeze()  # So that the collection after each redraw passes the libraries' objects by.
        self.about, self.draw, self.controls = about, draw, controls
        # Fixed margins, with room for a legend: working a layout out would double the wait.
        self.figure = Figure(figsize=(8.2, 4.4), dpi=90)
        self.figure.subplots_adjust(left=0.09, right=0.72, bottom=0.13, top=0.91)
        self.picture = widgets.Image(format="png", layout={"max_width": "100%", "width": "738px"})
        for control in controls.values():
            control.observe(self.redraw, "value")
        self.redraw()

    def redraw(self, _change: object = None) -> None:
        png = io.BytesIO()
        with mpl.rc_context(style.SETTINGS | {"axes.titley": 1}):
            for axes in self.figure.axes:
                axes.remove()
            self.draw(self.figure, **{name: c.value for name, c in self.controls.items()})
            self.figure.savefig(png, format="png", pil_kwargs={"compress_level": 3})
        self.picture.value = png.getvalue()
        gc.collect()  # The old axes are quick to free now, and would stall a later redraw.

    def _repr_mimebundle_(self, **_: Any) -> dict[str, Any]:
        return {
            **widgets.VBox([*self.controls.values(), self.picture])._repr_mimebundle_(),
            "image/png": b64encode(self.picture.value).decode(),
            "text/plain": f"Explorer: {self.about}",
        }


def slider(name: str, low: float, high: float, step: float, start: float) -> Any:
    """A slider that shows as many decimals as its step has."""
    decimals = len(f"{step:g}".partition(".")[2])
    return widgets.FloatSlider(
        start,
        min=low,
        max=high,
        step=step,
        description=name,
        readout_format=f".{decimals}f",
        style={"description_width": "170px"},
        layout={"width": "560px", "max_width": "100%"},
    )
