"""Puts a figure in the page with its alt text.

Jupyter gives a plain PNG output no alt text, so the picture also goes out as HTML.
"""

import io
from base64 import b64encode
from html import escape
from typing import Any

from matplotlib.figure import Figure
from PIL import Image

from .alt_text import alt_text


def png_of(figure: Figure, **saving: Any) -> str:
    """The figure in base64. With 256 colours it is a third of the size, and a notebook has two."""
    drawn, small = io.BytesIO(), io.BytesIO()
    figure.savefig(drawn, format="png", pil_kwargs={"compress_level": 0}, **saving)
    picture = Image.open(drawn).convert("RGB")
    picture.quantize(method=Image.Quantize.MAXCOVERAGE).save(small, "png", compress_level=4)
    return b64encode(small.getvalue()).decode()


def img(png: str, alt: str, attributes: str = "") -> str:
    return f'<img alt="{escape(alt)}" {attributes} src="data:image/png;base64,{png}">'


def show_figures_in(shell: Any) -> None:
    shell.display_formatter.mimebundle_formatter.for_type(Figure, _bundle)


def _bundle(figure: Figure) -> dict[str, str]:
    if not figure.axes:
        return {}
    png = png_of(figure, bbox_inches="tight")
    return {"image/png": png, "text/html": img(png, alt_text(figure))}
