"""Four different pictures with one correlation."""

import matplotlib.pyplot as plt

from .. import datasets
from ..regression import correlation
from . import layers


def anscombe_sets() -> None:
    """Anscombe's four sets on the same scales, each with its r."""
    quartet = datasets.anscombe()
    figure = plt.figure(figsize=(7.4, 5.6), layout="constrained")
    for number, ax in enumerate(figure.subplots(2, 2).flat, start=1):
        points = quartet.where("Set", number)
        title = f"Set {number}: r = {correlation(points, 'x', 'y'):.2f}"
        layers.scatter(points, "x", "y", title, ax=ax)
        ax.set(xlim=(2, 20), ylim=(2, 14), xticks=range(4, 21, 4))
