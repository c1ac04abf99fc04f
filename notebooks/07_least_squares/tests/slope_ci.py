from otter.test_files import test_case

OK_FORMAT = False

name = "slope_ci"
points = 2
all_or_nothing = True

@test_case(points=None, hidden=False)
def test_slope_ci(env):
    from regression_labs.checks import course_function
    question = course_function('slope_ci')
    question.check(env)

