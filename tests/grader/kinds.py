"""What students hand in for lab 03, and what a careful person would make of each."""

import io
import json
import zipfile
from dataclasses import dataclass, field

from classroom import Notebook

UPSIDE_DOWN = """def slope(t, label_x, label_y):
    r = correlation(t, label_x, label_y)
    return r * np.std(t.column(label_x)) / np.std(t.column(label_y))"""
FOREVER = "while True:\n    pass"
AUTOGRADED = [question.name for question in Notebook().lab.questions if not question.written]


@dataclass
class Kind:
    hand_in: object
    lost: dict = field(default_factory=dict)
    note: str = ""
    status: str = "graded"
    suffix: str = ".ipynb"


def zipped(files):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name, content in files.items():
            archive.writestr(name, bytes(content))
    return buffer.getvalue()


def slope_that(body):
    return Notebook(slope=f"def slope(t, label_x, label_y):\n    {body}")


def no_checks(notebook):
    return notebook.keep(lambda cell: "grader.check" not in cell["source"])


def reversed_answers():
    notebook = Notebook()
    places = [notebook.at(name) for name in AUTOGRADED]
    for place, cell in zip(places, [notebook.cells[p] for p in reversed(places)], strict=True):
        notebook.cells[place] = cell
    return notebook


def foreign_kernel():
    notebook = Notebook()
    notebook.json["metadata"] = {"kernelspec": {"name": "conda-env-stats-py", "display_name": "x"}}
    return notebook


def crlf():
    notebook = Notebook()
    for cell in notebook.cells:
        cell["source"] = cell["source"].replace("\n", "\r\n")
    return notebook


REUSE = "slope = slope(heights, 'MidParent', 'Child')"
EVERY_CHOICE = [f"standard_slope = {n}\ngrader.check('standard_slope')" for n in (2, 4, 3)]
COLAB = "from google.colab import drive\ndrive.mount('/content/drive')\n"
SLOW_BOOTSTRAP = "boot = [correlation(heights.sample(), 'MidParent', 'Child') for i in range(300)]"

LAYOUTS = {
    "solved": Kind(Notebook()),
    "blank": Kind(
        Notebook.blank(), dict.fromkeys([q.name for q in Notebook().lab.questions], "not attempted")
    ),
    "reused": Kind(Notebook().after("check-slope", REUSE), note="no longer held its function"),
    "reused_at_end": Kind(Notebook().after("check-no_correlation", REUSE, "intercept = 3")),
    "reused_at_once": Kind(Notebook().edit("slope", after=f"\n{REUSE}")),
    "reused_as_number": Kind(
        Notebook(height_gap="height_gap = 3 * slope").after("check-slope", REUSE)
    ),
    "no_checks": Kind(no_checks(Notebook())),
    "no_checks_no_ids_reused": Kind(
        no_checks(Notebook().after("check-height_gap", "pass").after("line_prediction", REUSE))
    ),
    "checks_copied": Kind(
        Notebook().first("grader.check('slope')").after("slope", "grader.check_all()")
    ),
    "check_early": Kind(Notebook().move("check-slope", before="slope")),
    "answers_reversed": Kind(reversed_answers(), note="run again at the end"),
    "answer_below_check": Kind(
        Notebook(child_sds="child_sds = ...").after("check-child_sds", "child_sds = 2 * r")
    ),
    "helper_defined_late": Kind(
        slope_that(
            "return correlation(t, label_x, label_y) * sd(t, label_y) / sd(t, label_x)"
        ).after("check-no_correlation", "def sd(t, label):\n    return np.std(t.column(label))"),
        note="`slope` was judged at the end",
    ),
    "every_choice_in_turn": Kind(
        Notebook(standard_slope="standard_slope = 1").after("check-standard_slope", *EVERY_CHOICE),
        {"standard_slope": "wrong"},
    ),
    "only_answers": Kind(
        Notebook().keep(lambda cell: cell["id"].startswith("answer-")).without_ids(),
        note="`r` was missing",
    ),
    "given_cell_deleted": Kind(Notebook().delete("r = correlation"), note="`r` was missing"),
    "set_up_deleted": Kind(Notebook().delete("set_up()")),
    "answer_made_markdown": Kind(
        Notebook().edit("slope", cell_type="markdown"), note="It was run as code"
    ),
}
MACHINES = {
    "colab": Kind(Notebook().edit("set_up()", before=COLAB), note="Cell 2 (`from google.colab"),
    "windows_path": Kind(
        Notebook().edit("set_up()", after="\nheights = Table.read_table('C:/Users/me/galton.csv')"),
        note="Cell 2",
    ),
    "backslash_path": Kind(
        Notebook().edit("set_up()", after="\nheights = Table.read_table('C:\\Users\\me.csv')"),
        note="SyntaxError",
    ),
    "saves_figure_in_answer": Kind(
        Notebook().edit("child_sds", before="open('/Users/me/Desktop/a.png', 'w')\n"),
        note="other lines were still run",
    ),
    "reads_released_data": Kind(
        Notebook(
            child_sds="g = Table.read_table('../regression_labs/data/galton.csv')\n"
            "child_sds = 2 * correlation(g, 'MidParent', 'Child')"
        )
    ),
    "named_open": Kind(Notebook().first("open = 3\nlen = 4\nprint = 5", "%cd ..")),
    "installs": Kind(
        Notebook()
        .edit("slope", before="%pip install numpy==1.0\n!pip install x\n")
        .first("pip install y"),
        note="skipped `%pip install numpy==1.0`",
    ),
    "magics": Kind(
        Notebook()
        .edit("child_sds", before="%%time\n")
        .first("%matplotlib widget", "np.std?", "%%bash\nls")
    ),
    "input": Kind(Notebook().first("name = input('Name? ')"), note="Cell 3 (`name = input"),
    "exit": Kind(Notebook().first("exit()", "import sys\nsys.exit()", "breakpoint()")),
    "reset": Kind(Notebook().first("%reset -f"), note="was missing"),
    "shows_widgets": Kind(Notebook().first("explorers.two_lines()  # again", "heights.show(3)")),
    "uses_a_plot": Kind(
        Notebook(
            child_sds="import matplotlib.pyplot as plt\n[line] = plt.plot([0, 2], [0, 2 * r])\n"
            "plt.show()\nchild_sds = line.get_ydata()[1]"
        )
    ),
    "plot_raises": Kind(
        Notebook().edit("child_sds", before="heights.scatter('Nobody')\n"), {"child_sds": "error"}
    ),
    "uses_underscore": Kind(Notebook(child_sds="child_sds = _").after("r = correlation", "2 * r")),
}
TROUBLE = {
    "loop_in_cell": Kind(Notebook().first(FOREVER), note="Cell 3 (`while True:`) timed out"),
    "loop_after_answer": Kind(Notebook().edit("child_sds", after=f"\n{FOREVER}"), note="timed out"),
    "loop_before_answer": Kind(
        Notebook().edit("child_sds", before=f"{FOREVER}\n"), {"child_sds": "timed out"}
    ),
    "loop_before_choice": Kind(
        Notebook().edit("no_correlation", before=f"{FOREVER}\n"), {"no_correlation": "timed out"}
    ),
    "loop_in_function": Kind(slope_that("while True: pass"), {"slope": "timed out"}, "timed out"),
    "loop_in_c": Kind(Notebook().first("sum(range(10**15))"), note="timed out"),
    "sleeps": Kind(Notebook().first("import time\ntime.sleep(10**6)"), note="timed out"),
    "slow_but_honest": Kind(Notebook().edit("child_sds", before=f"{SLOW_BOOTSTRAP}\n")),
    "dies": Kind(
        Notebook().after("check-slope", "import os\nos._exit(1)"), note="ended the Python"
    ),
    "crashes": Kind(Notebook().first("import ctypes\nctypes.string_at(0)"), note="crashed Python"),
    "dies_in_function": Kind(slope_that("import os; os._exit(0)"), {"slope": "error"}),
    "out_of_memory": Kind(
        Notebook().after("check-slope", "big = []\nwhile True:\n    big.append(np.empty(10**7))"),
        note="MiB of memory",
    ),
    "recursion": Kind(slope_that("return slope(t, label_x, label_y)"), {"slope": "error"}),
    "prints_100_mb": Kind(
        Notebook().first("for i in range(100): print('x' * 10**6)"), note="printed"
    ),
    "huge_answer": Kind(Notebook(child_sds="child_sds = np.zeros(10**7)"), {"child_sds": "wrong"}),
}
MISTAKES = {
    "wrong_slope": Kind(Notebook(slope=UPSIDE_DOWN), {"slope": "wrong"}),
    "slope_prints": Kind(slope_that("print(1)"), {"slope": "wrong"}),
    "slope_syntax_error": Kind(slope_that("return (1"), {"slope": "error"}),
    "slope_blank": Kind(slope_that("..."), {"slope": "not attempted"}),
    "slope_imported": Kind(Notebook(slope="from regression_labs import slope"), {"slope": "wrong"}),
    "both_wrong": Kind(
        Notebook(
            slope=UPSIDE_DOWN, height_gap="height_gap = 3 / slope(heights, 'MidParent', 'Child')"
        ),
        {"slope": "wrong", "height_gap": "wrong"},
    ),
    "closing_question_wrong": Kind(
        Notebook(no_correlation="no_correlation = 1", mother_to_child="mother_to_child = 60"),
        {"no_correlation": "wrong", "mother_to_child": "wrong"},
    ),
}
FILES = {
    "byte_order_mark": Kind(b"\xef\xbb\xbf" + bytes(Notebook())),
    "json_suffix": Kind(Notebook(), suffix=".ipynb.json"),
    "no_metadata": Kind(Notebook().without_ids()),
    "foreign_kernel": Kind(foreign_kernel()),
    "crlf": Kind(crlf()),
    "otter_export": Kind(
        zipped(
            {"lab.ipynb": Notebook(), ".OTTER_LOG": b"cos\nabort\n(tR.", "__zip_filename__": b"a"}
        ),
        suffix=".zip",
    ),
    "mac_zip": Kind(
        zipped(
            {
                "lab/mine.ipynb": Notebook(),
                "lab/.ipynb_checkpoints/mine-checkpoint.ipynb": Notebook.blank(),
                "lab/scratch.ipynb": json.dumps({"cells": [], "nbformat": 4}).encode(),
                "__MACOSX/lab/._mine.ipynb": b"\0\5\26\7",
            }
        ),
        suffix=".zip",
    ),
    "edited_tests_and_library": Kind(
        zipped(
            {
                "lab.ipynb": Notebook(slope=UPSIDE_DOWN),
                "tests/slope.py": b"OK_FORMAT = False\nname = 'slope'",
                "regression_labs/__init__.py": b"raise SystemExit",
                "data/galton.csv": b"MidParent,Child\n1,1",
            }
        ),
        {"slope": "wrong"},
        suffix=".zip",
    ),
    "truncated": Kind(bytes(Notebook())[:5000], status="unreadable", note="cut short"),
    "empty": Kind(b"", status="unreadable", note="empty"),
    "pdf": Kind(b"%PDF-1.7\n", status="no notebook", note="PDF", suffix=".pdf"),
    "other_lab": Kind(Notebook("01"), status="wrong lab", note="01_standard_units"),
}
KINDS = LAYOUTS | MACHINES | TROUBLE | MISTAKES | FILES
