from otter.test_files import test_case

OK_FORMAT = False

name = "sons_residual"
points = 1
all_or_nothing = True

@test_case(points=None, hidden=False)
def test_sons_residual(env):
    from regression_labs import datasets, fit, residuals
    from regression_labs.checks import Mistake, Value
    table = datasets.galton()
    every, child = (residuals(table, 'MidParent', 'Child'), table.column('Child'))
    son = table.column('Sex') == 'male'
    question = Value('sons_residual', every[son].mean(), builds_on={'fit': fit, 'residuals': residuals}, tolerance=0.003, mistakes=[Mistake("averages a whole line's residuals", 'That is zero, but for rounding. Residuals always average zero over all the rows that their line was fitted to, whether that is everyone or the sons alone.', 'Find the residuals of all 934 children first. Only then pick out the sons.', when=lambda got: abs(got) < 1e-06), Mistake('takes the daughters', '{got} inches is the average residual of the daughters.', 'Look at which rows you keep.', gives=every[~son].mean()), Mistake('sign flipped', '{got} would put the sons below the line on average.', 'A residual is positive for a child who is taller than predicted.', gives=-every[son].mean()), Mistake('averages the heights', "{got} inches is the sons' average height.", 'Which column holds the misses?', gives=child[son].mean()), Mistake('compares with the mean', '{got} inches is how far the sons are above the average of all the children.', 'Measure each son from his own fitted value.', gives=child[son].mean() - child.mean()), Mistake('drops the signs', "{got} inches is the average size of the sons' misses, without their signs.", 'A son below the line has a negative residual. Keep it negative.', gives=abs(every[son]).mean())], advice="Take three steps: the residuals of all the rows, then the sons' rows, then the mean.")
    question.check(env)

