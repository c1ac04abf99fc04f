"""What a lab asks of the program that shows it: JupyterLab, Notebook, VS Code or Colab."""

import json
import os
from contextlib import suppress
from importlib import import_module
from pathlib import Path
from typing import Any

from IPython.display import display

from ..internals import ask_colab_for_the_notebook

_VS_CODE_FILE = "__vsc_ipynb_file__"
_SAVE_IN_CLASSIC = "window.Jupyter?.notebook?.save_notebook?.();"


def running_cell_id(shell: Any) -> str:
    """The id of the running cell. VS Code sends one of its own, and classic Notebook none."""
    about = _request(shell).get("metadata", {})
    return str(about.get("cellId") or about.get("colab", {}).get("cell_id", ""))


def in_editor(shell: Any) -> bool:
    """Whether a person runs the cells. A script, which has no edits to lose, takes no typing."""
    return bool(_request(shell).get("content", {}).get("allow_stdin") or running_cell_id(shell))


def _request(shell: Any) -> Any:
    return shell.get_parent() if hasattr(shell, "get_parent") else {}


def notebook_name(shell: Any) -> str:
    """The file's name when the kernel started, if the editor gave it. It may have changed since."""
    return Path(shell.user_ns.get(_VS_CODE_FILE) or os.environ.get("JPY_SESSION_NAME", "")).name


def notebook_folder(shell: Any) -> Path:
    """Where the kernel started, unless VS Code started it away from the notebook."""
    file = Path(shell.user_ns.get(_VS_CODE_FILE, ""))
    return file.parent if file.is_file() else Path(shell.starting_dir)


def ask_to_save(shell: Any) -> None:
    """Classic Notebook is asked in JavaScript, and JupyterLab by ipylab. VS Code cannot be."""
    if not (cell_id := running_cell_id(shell)):
        display({"application/javascript": _SAVE_IN_CLASSIC, "text/plain": ""}, raw=True)
    elif not cell_id.startswith("vscode-"):
        with suppress(ImportError):
            # `docmanager:save` would save whichever tab is in front.
            import_module("ipylab").JupyterFrontEnd().commands.execute("docmanager:save-all")


def on_colab() -> bool:
    try:
        import_module("google.colab")
    except ImportError:
        return False
    return True


def menu_item(restart: bool) -> str:
    """The one that runs every cell."""
    if on_colab():
        return "Runtime > Restart session and run all" if restart else "Runtime > Run all"
    return "Run > Restart Kernel and Run All Cells" if restart else "Run > Run All Cells"


def notebook_from_colab(seconds: float) -> bytes | None:
    """The notebook as the browser has it. The request is private to Colab, so it may fail."""
    with suppress(Exception):
        return json.dumps(ask_colab_for_the_notebook(seconds)).encode()
    return None


def download_from_colab(path: Path) -> bool:
    with suppress(Exception):
        import_module("google.colab.files").download(str(path))
        return True
    return False
