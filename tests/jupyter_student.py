"""A JupyterLab server, and a student who works it by mouse and keyboard."""

import socket
import subprocess
import time
from contextlib import contextmanager

from playwright.sync_api import expect

from classroom import COMMAND, ENVIRONMENT

_SETTINGS = "@jupyterlab/notebook-extension/tracker.jupyterlab-settings"
_PATIENCE = 180_000


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as free:
        return free.getsockname()[1]


def listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


def jupyter_environment(home):
    """Keeps all of Jupyter's own files in `home`."""
    settings = home / "settings" / _SETTINGS
    settings.parent.mkdir(parents=True, exist_ok=True)
    settings.write_text('{"windowingMode": "none"}')  # So that every cell is in the page.
    folders = "JUPYTERLAB_WORKSPACES_DIR", "JUPYTER_CONFIG_DIR", "JUPYTER_RUNTIME_DIR"
    environment = ENVIRONMENT | {name: str(home / name) for name in folders}
    return environment | {"JUPYTERLAB_SETTINGS_DIR": str(home / "settings")}


@contextmanager
def serving(home):
    """Runs `start` on `home`/labs, and gives the address. The token is "test"."""
    port = free_port()
    options = ["--no-browser", "--ip=127.0.0.1", f"--port={port}", "--IdentityProvider.token=test"]
    options += ["--LabApp.news_url=", "--LabApp.extension_manager=readonly"]
    options += ["--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate"]
    command = [*COMMAND, "start", home / "labs", *options]
    with subprocess.Popen(command, env=jupyter_environment(home)) as lab:
        try:
            while lab.poll() is None and not listening(port):
                time.sleep(0.2)
            yield f"http://127.0.0.1:{port}"
        finally:
            lab.terminate()


class Student:
    def __init__(self, page):
        self.page = page
        page.set_default_timeout(_PATIENCE)
        expect.set_options(timeout=_PATIENCE)

    def open(self, address):
        self.page.goto(f"{address}?token=test")
        self.set_up()

    def set_up(self):
        expect(self.page.locator(".jp-Notebook-ExecutionIndicator").first).to_have_attribute(
            "data-status", "idle"
        )
        for _ in range(20):  # JupyterLab drops a cell that is run while the kernel is connecting.
            self.run("set_up()")
            self.page.wait_for_timeout(500)
            if self.cell("set_up()").locator(".jp-InputPrompt").inner_text().strip("[ ]:"):
                break

    def cell(self, text):
        editor = self.page.locator(".jp-InputArea-editor", has_text=text)
        return self.page.locator(".jp-CodeCell").filter(has=editor).first

    def type(self, cell, typed):
        cell.locator(".cm-content").click()
        if typed:
            self.page.keyboard.press("Control+a")
            self.page.keyboard.insert_text(typed)

    def run(self, text, typed=None):
        self.type(self.cell(text), typed)
        self.page.keyboard.press("Control+Enter")
        return self.cell(text).locator(".jp-OutputArea")

    def write(self, answer):
        """Type the written answer, and do not save it."""
        written = self.page.locator(".jp-MarkdownCell", has_text="Type your answer here")
        written.dblclick()
        self.type(written, answer)

    def choose(self, menu, item):
        self.page.get_by_role("menuitem", name=menu, exact=True).click()
        self.page.locator(".lm-Menu").get_by_text(item, exact=True).click()

    def download(self, made):
        with self.page.expect_download() as download:
            made.get_by_role("link").click()
        return download.value.path()
