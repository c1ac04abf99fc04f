import json
import os
from pathlib import Path


def blocking_request(request_type, request="", timeout_sec=5, parent=None):
    assert request_type == "get_ipynb"
    notebook = Path(os.environ.get("COLAB_NOTEBOOK", ""))
    return {"ipynb": json.loads(notebook.read_bytes())} if notebook.is_file() else None
