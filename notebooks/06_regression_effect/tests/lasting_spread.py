from otter.test_files import test_case

OK_FORMAT = False

name = "lasting_spread"
points = 1
all_or_nothing = True

@test_case(points=None, hidden=False)
def test_lasting_spread(env):
    from regression_labs.checks import Choice, Mistake
    question = Choice('lasting_spread', 3, {1: Mistake('thinks that a weak r means a weak effect', 'The weaker the correlation, the stronger the effect: at r = 0 every prediction is the average.', 'The middle histogram shows the effect. What do real sons have that predictions lack?'), 2: Mistake('thinks that only the high end regresses', 'The effect works from both ends: the middle histogram is squeezed on the left too.', 'What do real sons have that predictions lack? Think of Lab 4.'), 4: Mistake('expects the spread to shrink', 'The effect runs backwards too, so the same argument would make all our ancestors one height.', 'Compare the middle and bottom histograms. Is every son on the regression line?')}, why='A real height is a fitted value plus a residual. The residuals put the spread back.')
    question.check(env)

