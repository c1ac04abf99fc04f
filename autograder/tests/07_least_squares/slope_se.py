from otter.test_files import test_case

OK_FORMAT = False

name = "slope_se"
points = 2
all_or_nothing = True

@test_case(points=None, hidden=False)
def test_slope_se(env):
    from regression_labs.checks import course_function
    question = course_function('slope_se')
    question.check(env)

@test_case(points=None, hidden=True)
def test_slope_se_hidden(env):
    from regression_labs.checks import course_function
    question = course_function('slope_se', hidden_seed=47353)
    question.check(env)

