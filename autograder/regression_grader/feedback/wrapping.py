"""A feedback page as a file of the kind that the student handed in.

Canvas shows a returned file under the name of the student's own, so it must open as one.
"""

import io
import json
import re
from collections.abc import Callable
from html import unescape
from pathlib import PurePosixPath
from zipfile import ZIP_DEFLATED, ZipFile

PAGE = "feedback.html"
Wrapper = Callable[[str], bytes]
_FORMULA = re.compile(r'(?s)<math[^>]* alttext="([^"]*)".*?</math>')
# With no kernel named, Jupyter would first ask for one.
_NOTEBOOK = {
    "metadata": {"kernelspec": {"name": "python3", "display_name": "Python 3"}},
    "nbformat": 4,
    "nbformat_minor": 5,
}


def wrapper_for(file_name: str) -> Wrapper | None:
    """None for a kind of file that cannot hold the page, such as a PDF."""
    path = PurePosixPath(file_name.lower())
    if path.suffixes[-2:] in ([".ipynb", ".json"], [".ipynb", ".txt"]):
        return as_notebook
    wrappers: dict[str, Wrapper] = {".ipynb": as_notebook, ".zip": as_zip, ".html": str.encode}
    return wrappers.get(path.suffix)


def as_zip(page: str) -> bytes:
    data = io.BytesIO()
    with ZipFile(data, "w", ZIP_DEFLATED, compresslevel=1) as archive:
        archive.writestr(PAGE, page)
    return data.getvalue()


def as_notebook(page: str) -> bytes:
    """One text cell, which shows the page in Jupyter, Colab and VS Code with nothing to run."""
    body = page[page.index("<main") : page.rindex("</main>")].partition(">")[2]
    # A notebook drops the page's style, on which its list of links and its labels rely.
    body = re.sub(r"(?s)<nav.*?</nav>", "", body)
    body = re.sub(r'<span class="label">(.*?)</span>', r"<br><b>\1</b>", body)
    # A blank line would end the HTML, and Jupyter would take text between dollars for LaTeX.
    body = _FORMULA.sub(_as_latex, body.replace("$", "<span>$</span>"))
    html = body.strip().replace("\n", "&#10;")
    cell = {
        "cell_type": "markdown",
        "id": "feedback",
        "metadata": {},
        "source": f"<div>{html}</div>",
    }
    return json.dumps({"cells": [cell], **_NOTEBOOK}).encode()


def _as_latex(formula: re.Match[str]) -> str:
    """Jupyter strips MathML, which would leave a fraction as a row of letters."""
    latex = " ".join(unescape(formula[1]).split()).replace("<", r"\lt ").replace(">", r"\gt ")
    return f"${latex}$"
