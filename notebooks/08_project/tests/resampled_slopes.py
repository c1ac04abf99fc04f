from otter.test_files import test_case

OK_FORMAT = False

name = "resampled_slopes"
points = 3
all_or_nothing = True

@test_case(points=None, hidden=False)
def test_resampled_slopes(env):
    from regression_labs.project.bootstrap_check import Bootstrap
    question = Bootstrap('resampled_slopes')
    question.check(env)

