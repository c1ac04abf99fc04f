from otter.test_files import test_case

OK_FORMAT = False

name = "point_pull"
points = 1
all_or_nothing = True

@test_case(points=None, hidden=False)
def test_point_pull(env):
    from regression_labs.checks import Choice, Mistake
    question = Choice('point_pull', 1, {2: Mistake('expects a strong pull to leave a large residual', 'A residual is measured from the solid line, and that line moves towards the point.', 'Read the residual above the figure in both places.'), 3: Mistake('thinks that the middle pulls hardest', '5 is the mean of x. A point there lifts the whole line without turning it.', 'Keep x at 5 and drag y up and down. Watch the slope, then do the same at x = 20.'), 4: Mistake('ignores where the point is in x', 'How far a point is from the line is only half of it. Where it is in x matters too.', "The dashed line's slope is 0.50. Compare the solid line's with that in both places.")}, why='A point far out in x drags the line towards itself, so a small residual does not show that a point is harmless. Look at the scatter plot too.')
    question.check(env)

