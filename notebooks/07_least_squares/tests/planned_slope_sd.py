from otter.test_files import test_case

OK_FORMAT = False

name = "planned_slope_sd"
points = 1
all_or_nothing = True

@test_case(points=None, hidden=False)
def test_planned_slope_sd(env):
    from regression_labs.checks import Mistake, Value
    squares = 20 * 3 ** 2
    question = Value('planned_slope_sd', 3.4 / squares ** 0.5, tolerance=0.002, mistakes=[Mistake('gives the variance', '{got} is the variance of the slope.', 'How do you get an SD from a variance?', gives=3.4 ** 2 / squares), Mistake('forgets the root', '{got} is sigma divided by the sum of squares itself.', 'Look again at the bottom of the formula.', gives=3.4 / squares), Mistake('does not centre', '{got} comes from squaring 66 and 72 as they stand.', 'The sum of squares uses centred x. How far is each couple from the mean?', gives=3.4 / (10 * 66 ** 2 + 10 * 72 ** 2) ** 0.5), Mistake('measures from the other group', '{got} is what you get from 20 distances of 6 inches.', '6 inches is the gap between the two heights. How far is each from the mean of x?', gives=3.4 / (20 * 6 ** 2) ** 0.5), Mistake('counts two couples', '{got} is the SD for just two couples, one of each height.', 'Each of the 20 couples adds its own square to the sum.', gives=3.4 / 18 ** 0.5), Mistake('averages the squares', '{got} is sigma divided by the SD of x, which takes no account of how many couples there are.', 'The formula needs the sum of the 20 squares, not their mean.', gives=3.4 / 3), Mistake('leaves out the spread of x', "{got} is sigma divided by the root of n, which takes no account of the parents' heights.", 'The formula needs the sum of squares of x. How far is each couple from the mean?', gives=3.4 / 20 ** 0.5)], advice="Find the mean of x, then each couple's distance from it. Square those 20, and add them up.")
    question.check(env)

