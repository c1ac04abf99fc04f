"""What this course tells the judge about itself. The judge names nothing of the course's."""

SHOWING = ("plots", "explorers", "practice", "plt", "hand_in", "ask")
"""Calls that start with one of these only show something. Grading skips them in a lab's cells."""

LOADER = "project"
"""A lab that imports this works on the student's own data files, which go with the hand-in."""

UNGRADED_CELLS = "practice-"
"""From a cell whose id starts like this, a student's code is scratch work."""

WARM_UP = """
import matplotlib.pyplot, statistics
from regression_labs import asking, datasets
asking.running_lab().history
for name in "heights", "babies", "anscombe", "nhanes_women", "blood_pressure":
    getattr(datasets, name)()
datasets.heights().take[:3].scatter(0)
matplotlib.pyplot.close("all")
"""
"""Run once before a class is graded, as first uses are slow: files are parsed and fonts loaded."""

PACKAGES = (
    "numpy",
    "scipy",
    "pandas",
    "matplotlib",
    "datascience",
    "IPython",
    "ipywidgets",
    "otter",
)
"""What a notebook may count on finding when it is graded, beside Python's own modules."""
