from otter.test_files import test_case

OK_FORMAT = False

name = "basset_intercept"
points = 1
all_or_nothing = True

@test_case(points=None, hidden=False)
def test_basset_intercept(env):
    from regression_labs import predict_from_summaries, slope_from_summaries
    from regression_labs.checks import Mistake, Value
    right_slope = slope_from_summaries(0.5, 5, 2)
    question = Value('basset_intercept', predict_from_summaries(0, 0.5, 50, 5, 14, 2), builds_on={'slope_from_summaries': slope_from_summaries, 'basset_slope': right_slope, 'predict_from_summaries': predict_from_summaries}, mistakes=[Mistake('gives the mean of y', '{got} inches is the height of the line at the average weight.', "At which x is a line's height called its intercept?", gives=14), Mistake('reads the edge of the figure as zero', '{got} inches is the height of the line at 40 pounds, the left edge of the figure.', "At which x is a line's height called its intercept?", gives=14 - 10 * right_slope), Mistake('labels swapped', '{got} is the intercept, in pounds, of the line that predicts weight from height.', 'Here x is the weight and y is the height.', gives=predict_from_summaries(0, 0.5, 14, 2, 50, 5)), Mistake('means swapped', '{got} belongs to a line through a weight of 14 and a height of 50.', 'Which mean is the mean of x?', gives=50 - right_slope * 14), Mistake('goes the wrong way', '{got} inches is above the average height, but this line falls as you go left.', 'From the point of averages, which way is a weight of 0?', gives=14 + right_slope * 50), Mistake('SD ratio upside down', '{got} comes from a slope of 1.25, which is in pounds per inch.', 'Check the order in which the SDs go in.', gives=predict_from_summaries(0, 0.5, 50, 2, 14, 5))], advice='The intercept is the prediction at x = 0. Here x is the weight and y is the height.')
    question.check(env)

