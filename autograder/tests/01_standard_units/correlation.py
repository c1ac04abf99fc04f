from otter.test_files import test_case

OK_FORMAT = False

name = "correlation"
points = 2
all_or_nothing = True

@test_case(points=None, hidden=False)
def test_correlation(env):
    from regression_labs.checks import course_function
    question = course_function('correlation')
    question.check(env)

@test_case(points=None, hidden=True)
def test_correlation_hidden(env):
    from regression_labs.checks import course_function
    question = course_function('correlation', hidden_seed=69403)
    question.check(env)

