import numpy as np
import pytest
from scipy.stats import linregress

from regression_labs import datasets, predict_from_summaries, slope_from_summaries
from regression_labs.usage import watching


def test_unrounded_summaries_give_the_line_of_the_rows():
    x, y = datasets.nhanes_women().columns
    line = linregress(x, y)
    assert slope_from_summaries(line.rvalue, x.std(), y.std()) == pytest.approx(line.slope)
    predicted = predict_from_summaries(70, line.rvalue, x.mean(), x.std(), y.mean(), y.std())
    assert predicted == pytest.approx(line.slope * 70 + line.intercept)


@pytest.mark.parametrize(("height", "weight"), [(63.5, 166), (66.25, 179), (60, 149)])
def test_predictions_for_nhanes_2005_06(height, weight):
    assert round(predict_from_summaries(height, 0.3, 63.5, 2.75, 166, 44.5)) == weight


@pytest.mark.parametrize(
    ("arguments", "message"),
    [((5, 2, 0.5), "r cannot be 5"), ((0.5, 0, 2), "more than 0"), ((0.5, 2, np.nan), "SD of y")],
)
def test_impossible_summaries_are_refused(arguments, message):
    with pytest.raises(ValueError, match=message):
        slope_from_summaries(*arguments)


def test_a_check_sees_which_function_an_answer_called():
    with watching() as used:
        predict_from_summaries(0, 0.5, 50, 5, 14, 2)
    assert used == {"predict_from_summaries"}
