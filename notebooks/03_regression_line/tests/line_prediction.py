from otter.test_files import test_case

OK_FORMAT = False

name = "line_prediction"
points = 1
all_or_nothing = True

@test_case(points=None, hidden=False)
def test_line_prediction(env):
    from regression_labs import datasets, intercept, slope, strip_average
    from regression_labs.checks import Mistake, Value
    pair = (datasets.heights(), 'MidParent', 'Child')
    turned = (pair[0], 'Child', 'MidParent')
    question = Value('line_prediction', slope(*pair) * 70.48 + intercept(*pair), builds_on={'slope': slope, 'intercept': intercept}, mistakes=[Mistake('forgets the intercept', '{got} inches is about the slope times 70.48, and no more.', 'What else is in the equation of the line?', when=lambda got: abs(got - slope(*pair) * 70.48) < 0.25), Mistake('rounds first', '{got} is what a slope rounded to 0.64 gives.', 'Call your functions, so that no digits are lost.', gives=0.64 * 70.48 + 22.64), Mistake('labels swapped', '{got} is the midparent height predicted for a child of 70.48 inches.', 'The label of x, which you know, comes before the label of y, which you predict.', gives=slope(*turned) * 70.48 + intercept(*turned)), Mistake('uses the strip', '{got} is the strip average from Lab 2.', 'This time, use the equation of the line.', gives=strip_average(*pair, 70.48, 0.5)), Mistake('near miss', '{got} is close, but not close enough. Rounded numbers can do that.', 'Call your functions, so that no digits are lost.', when=lambda got: abs(got - slope(*pair) * 70.48 - intercept(*pair)) < 0.25)], advice='Put x = 70.48 into the equation of the line, with unrounded numbers.')
    question.check(env)

