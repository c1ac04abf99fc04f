"""A student's desk: a notebook, a real kernel, and as much of an editor as a lab can tell."""

import json
import multiprocessing
import os
import shutil
import signal
import sys
import tempfile
from dataclasses import dataclass, field
from pathlib import Path
from uuid import uuid4

from jupyter_client import BlockingKernelClient, write_connection_file
from nbformat.v4 import output_from_msg

from regression_grader.course import find_lab

COLAB = Path(__file__).with_name("colab")
_PATIENCE = 300
_PARTS = "notebook", "checks", "explorers", "plots", "practice", "judge.kernel.kernel"
_FORKS = multiprocessing.get_context("forkserver")
_FORKS.set_forkserver_preload(
    [
        *("ipykernel.kernelapp", "ipylab", "otter", "scipy.stats", "matplotlib_inline"),
        *(f"regression_labs.{part}" for part in _PARTS),
    ]
)


def _kernel(folder, connection, environment, prepare):
    from ipykernel.kernelapp import IPKernelApp

    os.chdir(folder)
    os.environ.update(environment)
    if "COLAB_NOTEBOOK" in environment:
        sys.path.append(str(COLAB))
    if prepare:
        prepare()
    options = ["--HistoryManager.enabled=False", "--IPKernelApp.capture_fd_output=False"]
    options += ["--IPKernelApp.parent_handle=1"]  # With no parent, it prints how to connect to it.
    IPKernelApp.launch_instance(["-f", connection, *options])


@dataclass
class Shown:
    """What one run of a cell showed. `stopped` says that it would have ended a Run All."""

    outputs: list = field(default_factory=list)
    stopped: bool = False

    @property
    def text(self):
        return "\n".join(
            o.get("text") or o.get("data", {}).get("text/plain", "") for o in self.outputs
        )

    @property
    def traceback(self):
        return any(output["output_type"] == "error" for output in self.outputs)

    def __contains__(self, words):
        return words in self.text


class Desk:
    """`editor` is "lab", "classic", "vscode" (which cannot be told to save) or "colab".

    Cells are named by their id, their question, or some of their code. The kernel is forked from a
    process that has imported the libraries, and calls `prepare` before it starts.
    """

    def __init__(self, path, editor="lab", environment=None, prepare=None):
        self.path, self.editor, self.prepare = path, editor, prepare
        self.json = json.loads(path.read_bytes())
        self.cells = self.json["cells"]
        for cell in self.cells:
            cell["source"] = "".join(cell["source"])
        self._scratch = tempfile.TemporaryDirectory()
        self._displays = {}
        self.environment = {"IPYTHONDIR": self._scratch.name, **(environment or {})}
        self._start()

    def _start(self):
        file = str(Path(self._scratch.name, f"{uuid4().hex[:8]}.json"))
        write_connection_file(file, transport="ipc", ip=f"{file}-socket", key=b"test")
        arguments = self.path.parent, file, self.environment, self.prepare
        self.process = _FORKS.Process(target=_kernel, args=arguments)
        self.process.start()
        self.client = BlockingKernelClient(connection_file=file)
        self.client.load_connection_file()
        self.client.context.reconnect_ivl = 10
        self.client.start_channels(hb=False, stdin=False, control=False)
        self.client.kernel_info(reply=True, timeout=_PATIENCE)
        while not self.client.iopub_channel.socket.poll(50):  # Until its outputs get through.
            self.client.kernel_info(reply=True, timeout=_PATIENCE)

    def _stop(self):
        self.client.stop_channels()
        self.process.kill()
        self.process.join()

    def restart(self):
        self._stop()
        self._start()

    def interrupt(self):
        os.kill(self.process.pid, signal.SIGINT)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self._stop()
        self._scratch.cleanup()

    def cell(self, where):
        if isinstance(where, dict):
            return where
        named = (cell for cell in self.cells if cell["id"] in (where, f"answer-{where}"))
        return next(named, None) or next(c for c in self.code if where in c["source"])

    @property
    def code(self):
        return [cell for cell in self.cells if cell["cell_type"] == "code"]

    def add(self, source, after):
        cell = {"cell_type": "code", "id": uuid4().hex[:8], "metadata": {}, "source": source}
        cell |= {"outputs": [], "execution_count": None}
        self.cells.insert(self.cells.index(self.cell(after)) + 1, cell)
        return cell

    def save(self):
        draft = self.path.with_name(f".~{self.path.name}")
        draft.write_text(json.dumps(self.json), encoding="utf-8")
        draft.replace(self.path)

    def check(self, question):
        return self.run(f"check-{question}")

    def run_all(self, until=None):
        """Gives each cell's output. Like the menu's Run All, it gives up at a cell that stops."""
        shown = {}
        for cell in self.code:
            if until and cell is self.cell(until):
                break
            shown[cell["id"]] = self.run(cell)
            if shown[cell["id"]].stopped:
                break
        return shown

    def run(self, where, typed=None):
        cell, shown = self.cell(where), Shown()
        cell.update(source=cell["source"] if typed is None else typed, outputs=shown.outputs)
        ids = {
            "lab": {"cellId": cell["id"]},
            "vscode": {"cellId": f"vscode-notebook-cell:{self.path}#{id(cell)}"},
            "colab": {"colab": {"cell_id": cell["id"]}},
        }
        content = {"code": cell["source"], "silent": False, "allow_stdin": True}
        request = self.client.session.msg(
            "execute_request", content | {"stop_on_error": False}, metadata=ids.get(self.editor, {})
        )
        if self.editor == "colab":
            self._show_colab()
        self.client.shell_channel.send(request)
        while self._take(self.client.get_iopub_msg(timeout=_PATIENCE), request, shown):
            pass
        while (reply := self.client.get_shell_msg(timeout=_PATIENCE))[
            "msg_type"
        ] != "execute_reply":
            pass
        cell["execution_count"] = reply["content"]["execution_count"]
        shown.stopped = reply["content"]["status"] != "ok"
        return shown

    def _show_colab(self):
        Path(self.environment["COLAB_NOTEBOOK"]).write_text(json.dumps(self.json), "utf-8")

    def _take(self, message, request, shown):
        """Act on a message from the kernel, and say whether more will follow."""
        kind, content = message["msg_type"], message["content"]
        if message["parent_header"].get("msg_id") != request["header"]["msg_id"]:
            return True
        if kind in ("stream", "display_data", "execute_result", "error"):
            shown.outputs.append(output_from_msg(message))
            self._displays[content.get("transient", {}).get("display_id")] = shown.outputs[-1]
        elif kind == "update_display_data":
            output = self._displays[content["transient"]["display_id"]]
            output.update(data=content["data"], metadata=content["metadata"])
        asks_to_save = {"lab": "docmanager:save-all", "classic": "save_notebook"}.get(self.editor)
        if asks_to_save and kind in ("comm_msg", "display_data") and asks_to_save in str(content):
            self.save()
        return content.get("execution_state") != "idle"


def own_copy(lab, folder):
    """The path of a blank notebook in a new folder, beside its tests."""
    notebook = find_lab(lab).notebook
    return shutil.copytree(notebook.parent, folder / notebook.parent.name) / notebook.name


def solved(desk):
    """Type every answer, and run none."""
    solution = json.loads(find_lab(desk.path.parent.name).solved_notebook.read_bytes())
    for cell in solution["cells"]:
        if cell["id"].startswith("answer-"):
            desk.cell(cell["id"])["source"] = "".join(cell["source"])
    desk.cell("me")["source"] = 'me = "student@example.edu"'
