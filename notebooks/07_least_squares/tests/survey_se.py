from otter.test_files import test_case

OK_FORMAT = False

name = "survey_se"
points = 1
all_or_nothing = True

@test_case(points=None, hidden=False)
def test_survey_se(env):
    from regression_labs.checks import Mistake, Value
    squares = 2649 * 2.75 ** 2
    question = Value('survey_se', 42.6 / squares ** 0.5, tolerance=0.0035, mistakes=[Mistake('averages the squares', '{got} is sigma divided by the SD of x, which takes no account of how many women there are.', 'How do you get the sum of 2,649 numbers from their mean?', gives=42.6 / 2.75), Mistake('leaves out the spread of x', '{got} is sigma divided by the root of n, which takes no account of the heights.', 'The sum of squares depends on both n and the SD of x.', gives=42.6 / 2649 ** 0.5), Mistake('forgets to square', '{got} takes the sum of squares to be n times the SD.', 'It is the SD squared that is the mean of the squares.', gives=42.6 / (2649 * 2.75) ** 0.5), Mistake('forgets the root', '{got} is sigma divided by the sum of squares itself.', "Look again at the bottom of the formula for the slope's SD.", gives=42.6 / squares), Mistake('gives the variance', '{got} is the square of the SE.', 'How do you get an SD from a variance?', gives=42.6 ** 2 / squares), Mistake('gives the sum of squares', '{got} is the sum of squares of x, which is the hard part.', "Now put it into section 4's formula.", gives=squares)], advice="Find the sum of squares from n and the SD. Then use section 4's formula, with 42.6 as sigma.")
    question.check(env)

