"""A figure with controls, which falls back on a still picture where widgets do not run."""

import gc
from collections.abc import Callable
from threading import RLock
from typing import Any
from zlib import crc32

import ipywidgets as widgets
import matplotlib as mpl
from IPython.display import display
from matplotlib.figure import Figure

from ..plots import style
from ..plots.alt_text import alt_text
from ..plots.showing import png_of
from . import page

# A kernel may answer controls in several threads, and matplotlib draws in only one at a time.
_DRAWING = RLock()


class Explorer:
    """Calls `draw(figure, **values of the controls)` whenever a control moves.

    `about` opens the picture's alt text, and fits after "Explorer:".
    """

    def __init__(self, about: str, draw: Callable[..., None], **controls: Any) -> None:
        gc.freeze()  # So that the collection after each redraw passes the libraries' objects by.
        self.about, self.draw, self.controls = about, draw, controls
        # Fixed margins, with room for a legend: working a layout out would double the wait.
        self.figure = Figure(figsize=(8.2, 4.4), dpi=90)
        self.figure.subplots_adjust(left=0.09, right=0.72, bottom=0.13, top=0.91)
        self.picture = widgets.HTML()
        self._still_class = f"still-{crc32(about.encode())}"
        for control in controls.values():
            control.observe(self.redraw, "value")
        self.redraw()

    def redraw(self, _change: object = None) -> None:
        with _DRAWING, mpl.rc_context(style.SETTINGS | {"axes.titley": 1}):
            for axes in self.figure.axes:
                axes.remove()
            self.draw(self.figure, **{name: c.value for name, c in self.controls.items()})
            self._png = png_of(self.figure)
            self._alt = f"Explorer: {self.about}. {alt_text(self.figure)}"
            self.picture.value = page.moving_picture(self._png, self._alt, self._still_class)
        gc.collect()  # The old axes are quick to free now, and would stall a later redraw.

    def _ipython_display_(self) -> None:
        """Two outputs: the controls die with the kernel, and the still is saved in the notebook."""
        box = widgets.VBox([*self.controls.values(), self.picture])
        box.add_class(page.LIVE)
        # Made by hand, because ipywidgets 7 and 8 have no way in common to get it.
        view = {"version_major": 2, "version_minor": 0, "model_id": box.model_id}
        controls = {"application/vnd.jupyter.widget-view+json": view, "text/plain": "Controls"}
        display(controls, raw=True)
        still = {
            "text/html": page.still_picture(self._png, self._alt, self._still_class),
            "image/png": self._png,
            "text/plain": f"Explorer: {self.about}",
        }
        display(still, raw=True)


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
