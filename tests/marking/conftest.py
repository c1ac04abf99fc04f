import os
import subprocess
import sys
from contextlib import ExitStack
from types import SimpleNamespace

import pytest

from gradebook.sample_class import hand_in, lab
from regression_grader.gradebook import Gradebook
from regression_grader.records import Graded, Status, Student

SERVE = """
import pathlib, sys
from regression_grader.marking import serve
serve(pathlib.Path(sys.argv[1]), open_browser=sys.argv[2] == "True")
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

        def start(browser=""):
            command = [sys.executable, "-c", SERVE, book.directory, str(bool(browser))]
            environment = os.environ | {"BROWSER": str(browser)}
            process = subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env=environment)
            stack.enter_context(process)
            stack.callback(process.terminate)
            url = next(line.strip() for line in process.stdout if "http://" in line)
            return SimpleNamespace(process=process, url=url)

        yield start
