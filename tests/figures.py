"""Reading back the data that a figure draws."""


def lines_of(ax):
    return {line.get_label(): line.get_xydata() for line in ax.lines}


def points(ax, label):
    """The rows of x and y of the one line whose label starts with `label`."""
    [line] = [line for line in ax.lines if line.get_label().startswith(label)]
    return line.get_xydata()


def drawn(ax, label):
    return points(ax, label).T
