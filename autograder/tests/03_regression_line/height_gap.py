from otter.test_files import test_case

OK_FORMAT = False

name = "height_gap"
points = 1
all_or_nothing = True

@test_case(points=None, hidden=False)
def test_height_gap(env):
    from regression_labs import correlation, datasets, intercept, slope
    from regression_labs.checks import Mistake, Value
    heights = datasets.heights()
    right_slope = slope(heights, 'MidParent', 'Child')
    question = Value('height_gap', 3 * right_slope, builds_on={'slope': slope}, tolerance=0.005, mistakes=[Mistake('passes on the whole gap', '3 inches is the gap between the couples. The predictions are that far apart only if the slope is 1.', 'What is the slope for predicting `Child` from `MidParent`?', gives=3), Mistake('sign flipped', '{got} has the right size, but would give the taller couple the shorter child.', "Does Galton's line rise or fall?", gives=-3 * right_slope), Mistake('uses r as the slope', '{got} is 3 times r, but r is the slope only in standard units.', 'These 3 are inches.', gives=3 * correlation(heights, 'MidParent', 'Child')), Mistake('gives the slope alone', '{got} is the difference for parents 1 inch apart.', 'These parents are 3 inches apart.', gives=right_slope), Mistake('labels swapped', '{got} uses the slope for predicting the parents from the child.', 'The label of x, which you know, comes before the label of y, which you predict.', gives=3 * slope(heights, 'Child', 'MidParent')), Mistake('adds the intercept to a difference', '{got} is the height of the line at x = 3, not a difference between two heights.', 'How much does the line rise over a run of 3 inches?', gives=3 * right_slope + intercept(heights, 'MidParent', 'Child'))], advice='The slope is the rise over a run of 1 inch. What is the rise over 3?')
    question.check(env)

