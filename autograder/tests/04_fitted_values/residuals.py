from otter.test_files import test_case

OK_FORMAT = False

name = "residuals"
points = 2
all_or_nothing = True

@test_case(points=None, hidden=False)
def test_residuals(env):
    from regression_labs.checks import course_function
    question = course_function('residuals')
    question.check(env)

@test_case(points=None, hidden=True)
def test_residuals_hidden(env):
    from regression_labs.checks import course_function
    question = course_function('residuals', hidden_seed=27396)
    question.check(env)

