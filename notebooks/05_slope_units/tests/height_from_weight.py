from otter.test_files import test_case

OK_FORMAT = False

name = "height_from_weight"
points = 1
all_or_nothing = True

@test_case(points=None, hidden=False)
def test_height_from_weight(env):
    from regression_labs import datasets, intercept, slope
    from regression_labs import predict_from_summaries, slope_from_summaries
    from regression_labs.checks import Mistake, Value
    table = datasets.nhanes_women()
    usual, turned = ((table, 'Height', 'Weight'), (table, 'Weight', 'Height'))
    undone = (213 - intercept(*usual)) / slope(*usual)
    question = Value('height_from_weight', slope(*turned) * 213 + intercept(*turned), builds_on={'slope_from_summaries': slope_from_summaries, 'predict_from_summaries': predict_from_summaries}, tolerance=0.001, mistakes=[Mistake('turns the line round', '{got} inches is about where the line for predicting weight reaches 213 pounds. But very few of the women who weigh that much are so tall.', 'Now you know the weight and predict the height. Which column is x?', when=lambda got: abs(got - undone) < 0.1), Mistake('labels swapped', '{got} is the weight predicted for a woman 213 inches tall.', 'The label of x, which you know, comes before the label of y, which you predict.', gives=slope(*usual) * 213 + intercept(*usual)), Mistake('keeps the old intercept', "{got} comes from the new slope with the old line's intercept.", 'Swap the labels in both calls.', gives=slope(*turned) * 213 + intercept(*usual)), Mistake('uses the other survey', '{got} inches is what the NHANES 2005-06 summaries predict.', 'This question is about the 2017-18 table, `women_2017`.', gives=predict_from_summaries(213, 0.3, 166, 44.5, 63.5, 2.75))], advice='Find the slope and the intercept with weight as x and height as y, then put in 213.')
    question.check(env)

