from otter.test_files import test_case

OK_FORMAT = False

name = "slope_meaning"
points = 1
all_or_nothing = True

@test_case(points=None, hidden=False)
def test_slope_meaning(env):
    from regression_labs.checks import Choice, Mistake
    question = Choice('slope_meaning', 3, {1: Mistake('reads the slope as a change in one person', 'Each woman is in the table once. Nobody was watched while she grew.', 'In the last figure, who is behind the left diamond, and who is behind the right one?'), 2: Mistake('applies the slope to every pair', 'Two particular women can differ by far more, or the other way round.', 'In the last figure, what lies close to the line: the dots, or something else?'), 4: Mistake('reads the slope as a ratio', 'That would put a woman of 64 inches at 228 pounds. It leaves out the intercept.', 'A slope links a difference in x to a difference in y. A difference between what?')}, why='A slope compares the averages of groups of different people.')
    question.check(env)

