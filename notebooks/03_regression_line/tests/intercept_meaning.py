from otter.test_files import test_case

OK_FORMAT = False

name = "intercept_meaning"
points = 1
all_or_nothing = True

@test_case(points=None, hidden=False)
def test_intercept_meaning(env):
    from regression_labs.checks import Choice, Mistake
    question = Choice('intercept_meaning', 2, {1: Mistake('ignores the slope', 'That would be so if the slope were 1. It would give 70-inch parents a 92.6-inch child.', 'Look at the equation: for which x is the prediction just the intercept?'), 3: Mistake('reads the edge of the figure as zero', 'At the left edge the line is at about 63 inches, nowhere near 22.6.', 'Read the x axis. At what value does it start?'), 4: Mistake('gives the intercept a story', 'The table holds only grown-up children, so it can say nothing about birth.', 'Look at the equation: for which x is the prediction just the intercept?')}, why="It is the line's height at a midparent height of 0, and the shortest one here is 64.4 inches.")
    question.check(env)

