from otter.test_files import test_case

OK_FORMAT = False

name = "child_residual"
points = 1
all_or_nothing = True

@test_case(points=None, hidden=False)
def test_child_residual(env):
    from regression_labs import datasets, fit, intercept, slope
    from regression_labs.checks import Mistake, Value
    pair = (datasets.heights(), 'MidParent', 'Child')
    predicted = slope(*pair) * 67 + intercept(*pair)
    question = Value('child_residual', 61.5 - predicted, builds_on={'fit': fit}, tolerance=0.002, mistakes=[Mistake('sign flipped', '{got} has the right size, but a positive residual belongs to a child above the line.', 'Is this child taller or shorter than predicted?', gives=predicted - 61.5), Mistake('gives the fitted value', '{got} inches is the height that the line predicts for this child.', 'That is the first step. How far is the child from it?', gives=predicted), Mistake('compares with the parents', '{got} inches is the gap between the child and the midparent height.', 'A residual is measured from the line. How high is the line at x = 67?', when=lambda got: abs(abs(got) - 5.5) < 1e-06), Mistake('compares with the mean', '{got} inches is how far this child is from the average of all the children.', 'A residual is measured from the line. How high is the line at x = 67?', gives=61.5 - pair[0].column('Child').mean()), Mistake('x and y swapped', '{got} is the residual of a child of 67 inches with a midparent height of 61.5.', 'Which of the two numbers is x, and goes into the equation of the line?', gives=67 - (slope(*pair) * 61.5 + intercept(*pair))), Mistake('subtracts only part of the prediction', '{got} is what you get when the slope times 67 is taken off, but the intercept is added.', 'Brackets make Python work out the whole prediction first.', gives=61.5 - slope(*pair) * 67 + intercept(*pair)), Mistake('near miss', '{got} is close, but not close enough. Rounded numbers can do that.', 'Call `slope` and `intercept`, so that no digits are lost.', when=lambda got: abs(got - 61.5 + predicted) < 0.25)], advice="Find the line's height at x = 67 from `slope` and `intercept`, unrounded. Then compare the child with it.")
    question.check(env)

