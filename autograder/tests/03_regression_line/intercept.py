from otter.test_files import test_case

OK_FORMAT = False

name = "intercept"
points = 2
all_or_nothing = True

@test_case(points=None, hidden=False)
def test_intercept(env):
    from regression_labs.checks import course_function
    question = course_function('intercept')
    question.check(env)

@test_case(points=None, hidden=True)
def test_intercept_hidden(env):
    from regression_labs.checks import course_function
    question = course_function('intercept', hidden_seed=84213)
    question.check(env)

