import os
import subprocess
import sys
import threading
from contextlib import ExitStack
from types import SimpleNamespace

import pytest
from werkzeug.serving import make_server

from gradebook.sample_class import hand_in, lab
from marking.pressing import press
from regression_grader.gradebook import Gradebook
from regression_grader.marking.app import create_app
from regression_grader.marking.desk import Desk
from regression_grader.records import Graded, Status, Student

SERVE = """
import pathlib, sys
from regression_grader.marking.server import serve
serve(pathlib.Path(sys.argv[1]), open_browser=sys.argv[2] == "True", who="Kim")
"""


@pytest.fixture
def book(tmp_path):
    """Ann and Bob gave one answer, Cy another, Di none, and Eve's hand-in is unreadable."""
    essays = {"ann": "Twin answer.", "bob": "Twin  answer.\n", "cy": "Lone answer.", "di": ""}
    with Gradebook.for_lab(tmp_path / "out", lab()) as book:
        for key, essay in essays.items():
            book.record(hand_in(f"{key}_key", essay, name=f"{key.title()} Sample"), "print")
        book.record(Graded(Student("eve_key", "Eve Sample"), Status.UNREADABLE), "print")
        yield book


@pytest.fixture
def start_server(book):
    """Starts `serve` in a process of its own. `browser` is a program for it to open."""
    with ExitStack() as stack:

        def start(browser="", directory=book.directory):
            command = [sys.executable, "-c", SERVE, directory, str(bool(browser))]
            environment = os.environ | {"BROWSER": str(browser)}
            process = subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env=environment)
            stack.enter_context(process)
            stack.callback(process.terminate)
            url = next(line.strip() for line in process.stdout if "http://" in line)
            return SimpleNamespace(process=process, url=url)

        yield start


@pytest.fixture
def open_page(browser, book):
    """Opens the page in a small window. Its server is a thread, which is quicker to start."""
    errors = []
    server = make_server("127.0.0.1", 0, create_app(Desk(book, "Kim", None), "t"), threaded=True)
    threading.Thread(target=server.serve_forever, args=[0.02]).start()
    with browser.new_context(viewport={"width": 1366, "height": 650}) as context:

        def opened():
            page = context.new_page()
            page.on("pageerror", lambda error: errors.append(error))
            page.goto(f"http://127.0.0.1:{server.port}/t/")
            press(page)
            return page

        yield opened
    server.shutdown()
    server.server_close()
    assert not errors


@pytest.fixture
def page(open_page):
    return open_page()
