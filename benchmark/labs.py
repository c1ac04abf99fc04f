"""What a student waits for, in a real kernel and a released folder."""

import json
from collections.abc import Iterator
from datetime import datetime
from pathlib import Path
from typing import Any

import nbformat
from nbclient import NotebookClient

from regression_grader.course import Lab, all_labs
from regression_grader.demo.notebooks import synthetic_notebook
from regression_grader.distribute.release import release

from .timing import ENVIRONMENT, seconds, under

_MOVES = """
import json, statistics, time
explorer, times = {call}, []
for control in explorer.controls.values():
    if hasattr(control, "options"):
        values = list(control._options_values)[::-1]
    elif hasattr(control, "min"):
        values = [control.min + (control.max - control.min) * k / 6 for k in range(7)]
    else:
        values = [not control.value, control.value]
    for value in values:
        if value != control.value:
            start = time.perf_counter()
            control.value = value
            times.append(time.perf_counter() - start)
print(json.dumps([statistics.median(times), max(times)]))
"""


def in_a_kernel(scratch: Path) -> Iterator[str]:
    release(scratch, solved=True)
    whole, usual, worst, handing_in = {}, {}, {}, {}
    right: dict[str, float] = {}
    mixed_checks: dict[str, float] = {}
    for lab in all_labs():
        name = f"lab {lab.name[:2]}"
        solved = nbformat.read(lab.solved_notebook, as_version=4)
        whole[name] = _run(solved, lab, scratch)
        handing_in[name] = _duration(solved.cells[-1])
        mixed = nbformat.from_dict(synthetic_notebook(lab, 1, figures=False))
        calls = [cell.source for cell in lab.cells if cell.source.startswith("explorers.")]
        mixed.cells[-1] = nbformat.v4.new_code_cell(_MOVES.format(call=calls[0]) if calls else "")
        _run(mixed, lab, scratch)
        if calls:
            usual[name], worst[name] = json.loads(mixed.cells[-1].outputs[-1].text)
        right |= _checks(solved)
        mixed_checks |= _checks(mixed)
    for work, times, target in (
        ("A solved lab, top to bottom, with the kernel's start and end", whole, 10),
        ("`hand_in`, with its rehearsal", handing_in, 10),
        ("`grader.check`, first call, right answers", right, 0.1),
        ("`grader.check`, first call, wrong answers too", mixed_checks, 1.5),
        ("An explorer's redraw, median", usual, 0.15),
        ("An explorer's redraw, longest", worst, 0.15),
    ):
        slowest = max(times, key=times.__getitem__)
        yield under(f"{work}: the slowest is {slowest}", times[slowest], target)


def _checks(notebook: Any) -> dict[str, float]:
    checks = (cell for cell in notebook.cells if cell.id.startswith("check-"))
    return {f"`{cell.id.removeprefix('check-')}`": _duration(cell) for cell in checks}


def _run(notebook: Any, lab: Lab, scratch: Path) -> float:
    resources = {"metadata": {"path": scratch / lab.name}}
    quiet = ["--log-level=ERROR"]
    client = NotebookClient(notebook, allow_errors=True, resources=resources, extra_arguments=quiet)
    return seconds(lambda: client.execute(env=ENVIRONMENT))


def _duration(cell: Any) -> float:
    stamps = cell.metadata.execution
    start, end = (datetime.fromisoformat(stamps[f"iopub.status.{s}"]) for s in ("busy", "idle"))
    return (end - start).total_seconds()
