from otter.test_files import test_case

OK_FORMAT = False

name = "rmse"
points = 2
all_or_nothing = True

@test_case(points=None, hidden=False)
def test_rmse(env):
    from regression_labs.checks import course_function
    question = course_function('rmse')
    question.check(env)

