import pytest
from datascience import Table

from regression_labs import datasets, graph_of_averages, strip_average

GALTON = datasets.heights(), "MidParent", "Child"
STEPS = Table().with_columns("x", [3, 1, 2], "y", [40, 10, 20]), "x", "y"


def test_the_figures_that_the_labs_quote():
    assert strip_average(*GALTON, 70.48, 0.5) == pytest.approx(67.634, abs=5e-4)
    assert strip_average(*GALTON, 75.43, 0.5) == pytest.approx(70.1)


def test_the_lower_end_is_in_and_the_upper_end_is_out():
    assert strip_average(*STEPS, 2, 1) == pytest.approx(15)


def test_each_row_gets_the_average_of_its_own_strip():
    x, y = GALTON[0].columns
    wanted = [y[(x >= at - 0.5) & (x < at + 0.5)].mean() for at in x]
    assert graph_of_averages(*GALTON, 0.5) == pytest.approx(wanted)


@pytest.mark.parametrize(("strip", "words"), [((9, 1), "move or widen"), ((2, 0), "more than 0")])
def test_a_strip_with_no_rows_says_why(strip, words):
    with pytest.raises(ValueError, match=words):
        strip_average(*STEPS, *strip)
