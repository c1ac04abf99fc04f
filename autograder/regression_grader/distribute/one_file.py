"""A lab as one notebook, whose set-up cell carries the library, the data and the public tests."""

import ast
import bz2
import json
from base64 import b64decode, b64encode, b85encode
from collections.abc import Sequence
from io import BytesIO
from tokenize import COMMENT, tokenize
from typing import Any

from PIL import Image

from regression_labs import about
from regression_labs.own_data import takes_own_data
from regression_labs.reading.preamble import with_preamble

from ..course import Lab
from . import contents
from .contents import Files

_WITH_HELP = ("/regression.py", "/averages.py", "/summaries.py", "/datasets.py", "/simulate.py")
"""The modules whose docstrings a student may ask for."""


def one_file_labs(labs: Sequence[Lab], solved: bool) -> Files:
    shared = contents.library() | contents.tree(contents.TEMPLATES, "", "set_up.py")
    inner = [name for name in shared if name.endswith(".py") and not name.endswith(_WITH_HELP)]
    shared |= {name: _code_alone(shared[name]) for name in inner}
    pins = contents.requirements().splitlines(keepends=True)
    shared["pinned.txt"] = b"".join(p for p in pins if p.startswith((b"datascience=", b"otter-")))
    return {lab.notebook.name: _notebook(lab, solved, shared) for lab in labs}


def _notebook(lab: Lab, solved: bool, shared: Files) -> bytes:
    notebook = json.loads(contents.notebook(lab, solved, reachable=()))
    if not takes_own_data(lab):
        shared = {name: data for name, data in shared.items() if f"/{about.LOADER}/" not in name}
    payload = _packed(shared | contents.tests(lab, "tests") | contents.own_data(lab, "data"))
    code = [cell for cell in notebook["cells"] if cell["cell_type"] == "code"]
    set_up = code[0]
    set_up["source"] = with_preamble("".join(set_up["source"]), payload)
    # Colab goes by the first of these, and JupyterLab by the second.
    set_up["metadata"] |= {"cellView": "form", "jupyter": {"source_hidden": True}}
    for cell in notebook["cells"]:
        cell["source"] = "".join(cell["source"])
        cell["metadata"]["id"] = cell["id"]  # Where Colab keeps it.
        for output in cell.get("outputs", ()):
            _shrink(output["data"])
    return json.dumps(notebook, separators=(",", ":"), ensure_ascii=False).encode() + b"\n"


def _shrink(still: dict[str, Any]) -> None:
    """Keep one copy of an explorer's picture, in the smallest format that browsers show."""
    if "text/html" not in still:
        return
    png, webp = still.pop("image/png").strip(), BytesIO()
    Image.open(BytesIO(b64decode(png))).convert("RGB").save(webp, "webp", quality=45, method=6)
    smaller = f"image/webp;base64,{b64encode(webp.getvalue()).decode()}"
    still["text/html"] = "".join(still["text/html"]).replace(f"image/png;base64,{png}", smaller)


def _packed(files: Files) -> str:
    """Compressed as a whole, with like files together: half the size of a zip."""
    names = sorted(files, key=lambda name: (name.rpartition(".")[2], name))
    texts = json.dumps({name: files[name].decode("latin-1") for name in names})
    return b85encode(bz2.compress(texts.encode())).decode()


def _code_alone(module: bytes) -> bytes:
    """Without its docstrings and comments."""
    lines = module.decode().split("\n")
    for token in tokenize(BytesIO(module).readline):
        if token.type == COMMENT:
            row, column = token.start
            lines[row - 1] = lines[row - 1][:column].rstrip()
    for node in ast.walk(ast.parse(module)):
        match node:
            case ast.Expr(ast.Constant(str()), lineno=first, end_lineno=int(last)):
                indent = " " * node.col_offset
                lines[first - 1 : last] = [indent and f"{indent}pass"] + [""] * (last - first)
    return "\n".join(lines).encode()
