"""Lab 06's explorer."""

from matplotlib.figure import Figure

from .. import plots, simulate
from ..plots import style
from ..regression import correlation
from .explorer import Explorer, slider


def noise_and_cut_off() -> Explorer:
    """Set the noise in a reading and the cut-off, and see how far the chosen group falls."""

    def draw(figure: Figure, noise: float, cut_off: float) -> None:
        ax = figure.add_subplot()
        people = simulate.readings(3000, noise)
        first, second = people.columns
        chosen = first >= cut_off
        before, after = first[chosen].mean(), second[chosen].mean()
        title = (
            f"Simulated readings: r = {correlation(people, 'First', 'Second'):.2f}\n"
            f"Chosen group: {before:.1f}, then {after:.1f}. Fall: {before - after:.1f} mmHg"
        )
        figure.subplots_adjust(top=0.87)
        plots.scatter(people, "First", "Second", title, ax=ax)
        ax.lines[0].set(color=style.BACKGROUND_DATA, alpha=0.4)
        ax.set(xlim=(50, 220), ylim=(50, 220))
        label = f"Chosen: {chosen.sum():,} people"
        ax.plot(first[chosen], second[chosen], ".", color=style.DATA, alpha=0.4, mew=0, label=label)
        ax.axvline(cut_off, color=style.REFERENCE, linestyle=":", label="Cut-off")
        plots.diagonal("No change", ax=ax)
        ax.plot([before, before], [before, after], color=style.AVERAGES, linewidth=4, label="Fall")
        plots.averages([before], [after], "Group's average", ax=ax)

    return Explorer(
        "two simulated readings of each person, and the average of those above a cut-off",
        draw,
        noise=slider("Noise SD (mmHg)", 0, 20, 1, 10),
        cut_off=slider("Cut-off (mmHg)", 130, 170, 5, 160),
    )
