from otter.test_files import test_case

OK_FORMAT = False

name = "standard_slope"
points = 1
all_or_nothing = True

@test_case(points=None, hidden=False)
def test_standard_slope(env):
    from regression_labs.checks import Choice, Mistake
    question = Choice('standard_slope', 3, {1: Mistake('takes the 45-degree line', 'A slope of 1 is the dashed line. The strip averages follow it only when r is 1.', 'Set r to 0.5. How high is the solid line at x = 2?'), 2: Mistake('squares r', 'A square is never negative, so that line could never fall.', 'Set r to -0.5. Which way does the solid line go, and how high is it at x = 2?'), 4: Mistake('inverts r', 'That would make the line steeper as the cloud gets looser.', 'Drag r from 1 towards 0. Does the solid line get steeper or flatter?')}, why='One SD further along in x goes with r SDs further along in y, on average.')
    question.check(env)

