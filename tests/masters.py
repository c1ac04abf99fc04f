"""A small synthetic lab on a CSV of its own, to be edited, built and graded in a scratch course."""

import json
import re
from pathlib import Path

import nbformat

from classroom import Results, write_class
from regression_grader.authoring import build
from regression_grader.course import MASTERS, TESTS, Lab, answer_id
from regression_grader.grading.whole_class import grade_class
from regression_grader.limits import Limits
from regression_grader.run.sandbox.policy import Guard
from regression_labs.asking import wording
from regression_labs.editions import editions

NAME = "09_bikes"
CSV = "Heat,Rides,Day\n" + "".join(
    f"{heat},{40 + 7 * heat + heat * heat % 23},{'work' if heat % 3 else 'rest'}\n"
    for heat in range(5, 30)
)
BIKES = '''
--- markdown title
# Lab 9: Bikes
--- code setup
import numpy as np
import otter
from datascience import Table

from regression_labs import intercept, slope
from regression_labs.notebook import set_up

set_up()
grader = otter.Notebook()
--- code private
#| private
from regression_labs.checks import Mistake, own
--- code data
bikes = Table.read_table("bikes.csv")
step = 4
--- markdown story
An average day has 167.0 rides, over {{bikes.num_rows}} days.
--- markdown ask-gap
How many more rides does a day that is 5 degrees warmer bring? Use $\\frac{{a}}{b^{{2}}}$.
--- code gap
#| question: gap
#| points: 2
gap = 5 * slope(bikes, "Heat", "Rides")

#| check
Mistake("slope alone", "{got} is for 1 degree.", "These are 5.", gives=gap / 5, credit=0.25)
Mistake("near", "{got} is close.", "Keep the digits.", when=lambda got: abs(got - gap) < 1)
--- markdown ask-per_hour
Write a function that turns a day's rides into rides for each hour.
--- code per_hour
#| question: per_hour
def per_hour(rides, hours):
    """Rides in an hour."""
    # Divide.
    return rides / hours
--- code per_hour-check
#| check
cases = [(10, 4), (7, 2)]
hidden_cases = [(3, 8)]
Mistake("multiplies", "That is a product.", "Divide.", gives=lambda rides, hours: rides * hours)
--- markdown ask-hourly
What is that gap for each of `step` hours?
--- code hourly
#| question: hourly
hourly = per_hour(gap, step)
--- markdown ask-usual
Which kind of day is the usual one?
--- code usual
#| question: usual
usual = "work"
--- markdown ask-why
Why might the line fail on a very hot day?
--- markdown why
#| question: why
#| points: 2

It is outside the data.

**Rubric**

- 1.5 points: says that it is outside
  the data.
- 0.5 points: is clear.
--- markdown ask-figure
Draw the scatter plot.
--- code figure
#| question: figure
#| manual: true
bikes.scatter("Heat", "Rides")
--- markdown figure-rubric
**Rubric**

- 1 point: has both columns.
--- markdown ask-forecast
Predict the rides at {{heat}} degrees.
--- code forecast
#| question: forecast
#| closing: true
#| within: 0.01
heat = own(10, 30, step=0.25)
forecast = slope(bikes, "Heat", "Rides") * heat + intercept(bikes, "Heat", "Rides")

#| check
assert heat != 20
Mistake("no intercept", f"{{got}} is the slope times {heat}.", "Add.", gives=gap / 5 * heat,
        credit=0.5)
--- markdown ask-trend
What does the line do?

1. It falls
2. It rises
3. It is flat
4. It bends
--- code trend
#| question: trend
#| closing: true
trend = 2

#| check
Mistake("sign", "It does not fall.", "Look at the slope.", gives=1)
'''
LONG_FORM = """
--- raw begin
# BEGIN QUESTION
name: three
points: 2
--- markdown ask-three
**Question 1.** Set `three` to three.
--- raw begin-solution
# BEGIN SOLUTION
--- code three
three = 3  # SOLUTION
--- raw end-solution
# END SOLUTION
--- raw begin-tests
# BEGIN TESTS
--- code test-positive
assert np.sign(three) == 1, "Moins que z\N{LATIN SMALL LETTER E WITH ACUTE}ro"
--- code test-three
# HIDDEN
def test_three(three):
    assert three == 3
--- raw end-tests
# END TESTS
--- raw end
# END QUESTION
"""


class Course:
    def __init__(self, root, text=BIKES):
        self.root, self.text, self.remarks = root, text, []
        self.data = root / MASTERS / "bikes.csv"
        self.data.parent.mkdir(parents=True)
        self.data.write_text(CSV)

    def edit(self, old, new):
        assert old in self.text
        self.text = self.text.replace(old, new)
        return self

    def changes(self, **options):
        parts = re.split(r"^--- (\w+) ([\w-]+)\n", self.text, flags=re.MULTILINE)
        cells = [
            getattr(nbformat.v4, f"new_{kind}_cell")(source.strip(), id=name)
            for kind, name, source in zip(parts[1::3], parts[2::3], parts[3::3], strict=True)
        ]
        nbformat.write(nbformat.v4.new_notebook(cells=cells), self.root / MASTERS / f"{NAME}.ipynb")
        return build.changes(self.root, "9", build.Options(say=self.remarks.append, **options))

    def build(self, **options):
        build.write(self.changes(**options))
        return self

    @property
    def lab(self):
        return Lab.read(self.root / TESTS / NAME)

    def wording(self, question):
        lab = self.lab
        return wording(
            lab, next(q.stamp for q in editions(lab)[-1].questions if q.name == question)
        )

    def notebook(self, me="", blank=False, **sources):
        """The solved or blank lab, with other text for these questions or cell ids."""
        lab = self.lab
        notebook = json.loads((lab.notebook if blank else lab.solved_notebook).read_bytes())
        sources |= {answer_id(name): text for name, text in sources.items()} | {
            "me": f"me = {me!r}"
        }
        for cell in notebook["cells"]:
            cell["source"] = sources.get(cell["id"], "".join(cell["source"]))
        return notebook

    def grade(self, notebooks):
        files = {name: json.dumps(notebook).encode() for name, notebook in notebooks.items()}
        folder = write_class(self.root / "in", files)
        grade_class(self.lab, folder, Path(self.root, "out"), Limits(), Guard.SYSTEM, 1)
        return Results(self.root / "out")


def cell_of(notebook, cell_id):
    return next(cell for cell in notebook["cells"] if cell["id"] == cell_id)
