from otter.test_files import test_case

OK_FORMAT = False

name = "lowest_weight_gap"
points = 1
all_or_nothing = True

@test_case(points=None, hidden=False)
def test_lowest_weight_gap(env):
    from regression_labs import slope_ci, slope_se
    from regression_labs.checks import Form
    question = Form('lowest_weight_gap', builds_on={'slope_se': slope_se, 'slope_ci': slope_ci})
    question.check(env)

@test_case(points=None, hidden=True)
def test_lowest_weight_gap_hidden(env):
    from regression_labs import datasets, slope, slope_ci, slope_se
    from regression_labs.checks import Mistake, Value
    pair = (datasets.babies(), 'Maternal Height', 'Maternal Pregnancy Weight')
    lower, upper = slope_ci(*pair, 0.99)
    question = Value('lowest_weight_gap', 3 * lower, builds_on={'slope_se': slope_se, 'slope_ci': slope_ci}, tolerance=0.0006, mistakes=[Mistake('gives the slope alone', '{got} is the lower end for groups 1 inch apart.', 'These groups are 3 inches apart.', gives=lower), Mistake('keeps the default level', '{got} is the lower end of a 95% interval.', 'Pass the level as the fourth argument of `slope_ci`, and use it inside.', gives=3 * slope_ci(*pair)[0]), Mistake('gives the upper end', '{got} is the upper end of the interval.', 'The lower end comes first, at position 0.', gives=3 * upper), Mistake('does not scale the margin', '{got} is the gap for 3 inches, less the margin for 1 inch.', 'An error in the slope counts once for each inch.', gives=2 * slope(*pair) + lower), Mistake('labels swapped', '{got} comes from the line for predicting height from weight.', 'The label of x, which you know, comes before the label of y, which you predict.', gives=3 * slope_ci(pair[0], pair[2], pair[1], 0.99)[0]), Mistake('gives the middle', '{got} is the middle of the interval: the slope times 3.', 'Start from the lower end that `slope_ci` gives.', gives=3 * slope(*pair)), Mistake('confuses the level with p', '{got} is the lower end of a 98% or a 99.5% interval.', '`slope_ci` takes the level itself. The multiplier needs a `p` that leaves half of the rest in each tail.', when=lambda got: any((abs(got - 3 * slope_ci(*pair, level)[0]) < 0.005 for level in (0.98, 0.995))))], advice='Find the 99% interval for the gap over 1 inch. What does that make it over 3?')
    question.check(env)

