"""Plays seeded beginners in a real kernel, and holds `hand_in` to its promise.

    python tests/beginners.py RUNS [FIRST_SEED]

To be cheap, a beginner skips the cells that only draw, figures are not rendered, and the kernel and
the rehearsal's process are forked from one that has imported the libraries.
"""

import os
import re
import runpy
import shutil
import signal
import subprocess
import sys
import tempfile
from collections import Counter
from dataclasses import dataclass, field
from pathlib import Path
from random import Random
from types import SimpleNamespace

from classroom import grade
from desk import Desk, own_copy
from regression_grader.course import all_labs
from regression_grader.demo import answers
from regression_grader.demo.notebooks import solutions
from regression_labs.reading import givens, read_code

LABS = all_labs()[:7]
BATCH = 36
SHADOWS = (
    *(f"{name} = 2.8" for name in ("slope", "intercept", "r", "residuals", "fit", "correlation")),
    *("round = 2", "np = 3", "sum = 10", "heights = heights.take(np.arange(50))", "%cd .."),
    *("for r in [0.2, 0.75]: pass", "parents = 70", "heights.remove(0);", "me = 0.4"),
)
BREAKS = (
    lambda code: f"{code.rstrip()} +",
    lambda code: f"print(not_set_yet)\n{code}",
    lambda code: f"{code}\nprint(not_set_yet)",
    lambda code: code.replace("    return", "return") if "return" in code else f"{code} inches",
    lambda code: re.sub(r"(?m)^(def )?(\w+)(\(| = )", r"\1\2x\3", code),
    lambda code: re.sub(r"(?m)^(\w+) = (.+)$", r'\1 = "about 3"', code),
)


def _be_cheap():
    """In the kernel's process, before it starts: fork the process that its rehearsal will get."""
    import otter
    from matplotlib_inline import backend_inline

    from regression_labs.judge import fresh_process

    backend_inline.display = lambda *_, **__: None
    (folder, orders, replies) = os.pipe(), os.pipe(), os.pipe()
    if not (pid := os.fork()):
        os.close(folder[1])
        os.close(orders[1])
        try:
            os.chdir(os.read(folder[0], 4096))
            os.dup2(orders[0], 0)
            os.dup2(replies[1], 1)
            otter.Notebook._grading_mode = True  # The library has imported the real Otter already.
            runpy.run_module("regression_labs.judge.kernel", run_name="__main__")
        finally:
            os._exit(0)
    os.close(replies[1])

    def forked(_command, cwd, **_):
        fresh_process.subprocess = subprocess
        os.write(folder[1], os.fsencode(cwd))
        return SimpleNamespace(
            stdin=os.fdopen(orders[1], "wb"),
            stdout=os.fdopen(replies[0], "rb"),
            kill=lambda: os.kill(pid, signal.SIGKILL),
            wait=lambda: os.waitpid(pid, 0),
        )

    fresh_process.subprocess = SimpleNamespace(**vars(subprocess) | {"Popen": forked})


class Beginner:
    """Works down the lab with mishaps on the way, goes back over it untidily, and hands in."""

    def __init__(self, lab, desk, luck):
        self.lab, self.desk, self.luck = lab, desk, luck
        self.questions = [q for q in lab.questions if not q.written]
        self.scratch, self.faults, self.done = [], [], Counter()

    def play(self):
        self.desk.cell("me")["source"] = f'me = "student{self.luck.randrange(10**6)}@example.edu"'
        for cell in self.worth_running():
            if question := next((q for q in self.questions if cell is self.own(q)), None):
                self.luck.choices(
                    [self.answer, self.slip, self.lean_on_scratch, self.skip], [12, 3, 2, 1]
                )[0](question)
                if self.luck.random() < 0.15:
                    self.mishap()
            elif cell in self.desk.cells and not cell["id"].startswith(("answer-", "check-")):
                self.run(cell)
        for _ in range(self.luck.randint(1, 5)):
            self.mishap()
        return self.run("hand_in(grader)")

    def mishap(self):
        actions = [self.answer, self.spoil, self.spoil, self.reorder, self.delete, self.shadow]
        action = self.luck.choice([*actions, self.shadow, self.edit_and_leave, self.restart])
        self.done[action.__name__] += 1
        action(self.luck.choice(self.questions))

    def worth_running(self):
        needed = givens(self.lab).needed
        return [
            cell
            for cell in self.desk.code
            if needed.get(cell["source"].strip(), True) or "written(" in cell["source"]
            if not cell["id"].startswith("practice-")
        ]

    def own(self, question):
        return self.desk.cell(question.name)

    def run(self, cell, typed=None):
        shown, source = self.desk.run(cell, typed), self.desk.cell(cell)["source"].strip()
        if shown.stopped or "Error in callback" in shown or "Handler failed" in shown:
            self.faults.append(f"`{source}` ended the run: {shown.outputs}")
        if shown.traceback and source in givens(self.lab).needed:
            self.faults.append(f"The lab's `{source}` showed {shown.outputs[-1].get('evalue')}")
        return shown

    def type_and_check(self, question, code):
        self.run(self.own(question), code)
        said = self.run(f"check-{question.name}")
        if "not attempted" in said:
            self.faults.append(f"`{code}` was told: {said.text}")
        return said

    def right(self, question):
        return answers.right(question, solutions(self.lab)[question.name], self.luck)

    def answer(self, question):
        self.type_and_check(question, self.right(question))

    def slip(self, question):
        wrong = answers.wrong(question, solutions(self.lab)[question.name], self.luck)
        self.type_and_check(question, wrong)
        if self.luck.random() < 0.5:
            self.done["mend"] += 1
            self.answer(question)

    def skip(self, question):
        self.run(self.own(question))

    def lean_on_scratch(self, question):
        """Work it out in a cell of its own, above or below, and give the answer by that name."""
        name = question.name
        work = re.sub(rf"\b{name}\b", f"my_{name}", self.right(question))
        cells = self.desk.cells
        above = cells[cells.index(self.own(question)) - 1]
        self.scratch.append(self.desk.add(work, self.luck.choice([above, f"check-{name}"])))
        self.run(self.scratch[-1])
        self.type_and_check(question, f"{name} = my_{name}")

    def spoil(self, question):
        code = self.luck.choice(BREAKS)(self.right(question))
        said = self.type_and_check(question, code)
        if not read_code(code).parses and "results: error." not in said:
            self.faults.append(f"`{code}` does not parse, and was told: {said.text}")

    def edit_and_leave(self, question):
        self.own(question)["source"] = self.luck.choice(BREAKS)(self.right(question))

    def reorder(self, question):
        cells = self.desk.cells
        cell = self.luck.choice([self.own(question), *self.scratch])
        cells.remove(cell)
        cells.insert(self.luck.randrange(cells.index(self.desk.cell("me")), len(cells)), cell)

    def delete(self, _question):
        kept = "answer-", "check-", "me"
        labs = [c for c in self.worth_running()[1:] if not c["id"].startswith(kept)]
        if cells := self.scratch if self.scratch and self.luck.random() < 0.7 else labs:
            cell = self.luck.choice(cells)
            self.desk.cells.remove(cell)
            self.scratch = [each for each in self.scratch if each is not cell]

    def shadow(self, question):
        self.scratch.append(self.desk.add(self.luck.choice(SHADOWS), f"check-{question.name}"))
        self.run(self.scratch[-1])

    def restart(self, question):
        self.desk.save()
        self.desk.restart()
        self.run("set_up()")
        self.run(f"check-{question.name}")
        if self.luck.random() < 0.3:
            for cell in self.worth_running()[1:]:
                self.run(cell)


@dataclass
class Tally:
    """`faults` are broken promises, and whatever else a student should never have been shown."""

    counts: Counter = field(default_factory=Counter)
    faults: list = field(default_factory=list)


def play(lab, seeds, folder, tally):
    """One beginner for each seed, and one `grade` for them all."""
    hand_ins, shown = {}, {}
    for seed in seeds:
        name, luck = f"beginner-{lab.name[:2]}x{seed}", Random(f"{lab.name} {seed}")
        editor = luck.choice(["lab", "lab", "classic"])
        with Desk(own_copy(lab.name, folder / name), editor, prepare=_be_cheap) as desk:
            beginner = Beginner(lab, desk, luck)
            shown[name] = beginner.play().text
        hand_ins[f"{name}.zip"] = desk.path.with_suffix(".zip").read_bytes()
        shutil.rmtree(folder / name)
        tally.counts += beginner.done + Counter(runs=1)
        tally.faults += [f"{name}: {fault}" for fault in beginner.faults]
    results = grade(folder / f"{lab.name}-{seeds[0]}", hand_ins, lab=lab.name)
    for name, said in shown.items():
        _compare(lab, name, said, results.questions[name], tally)


def _compare(lab, name, said, graded, tally):
    rows = dict(re.findall(r"(?m)^(\w+): ([^.]+)\.", said))
    if rows.keys() != graded.keys():
        tally.faults.append(f"{name}: the rehearsal did not show each question: {said}")
    for question, status in rows.items():
        tally.counts[status] += 1
        paid = graded[question]["points"] == graded[question]["possible"]
        if paid and status.startswith(("not right", "not attempted", "passed its check")):
            tally.faults.append(f"{name}: shown as {status}, and paid: {graded[question]}")
        if status == "passed" and not paid:
            solution = solutions(lab)[question]
            if solution.startswith(f"def {question}(") and graded[question]["outcome"] == "wrong":
                tally.counts[f"exposed by a hidden table: {name} {question}"] += 1
            else:
                tally.faults.append(f"{name}: shown as passed, and not paid: {graded[question]}")


if __name__ == "__main__":
    import beginners  # So that a kernel's process can find `_be_cheap` by name.

    runs, first = int(sys.argv[1]), int(sys.argv[2]) if sys.argv[2:] else 0
    each, whole = -(-runs // len(LABS)), Tally()
    scratch = Path(tempfile.mkdtemp(prefix="beginners-"))
    for start in range(first, first + each, BATCH):
        for one in LABS:
            beginners.play(one, range(start, min(start + BATCH, first + each)), scratch, whole)
            print(one.name, dict(whole.counts), *whole.faults, sep="\n", flush=True)
            whole.counts["faults"] += len(whole.faults)
            whole.faults.clear()
    print(f"{whole.counts['faults']} faults. The hand-ins and their grades are in {scratch}.")
    sys.exit(bool(whole.counts["faults"]))
