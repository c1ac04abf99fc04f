from otter.test_files import test_case

OK_FORMAT = False

name = "standard_units"
points = 2
all_or_nothing = True

@test_case(points=None, hidden=False)
def test_standard_units(env):
    from regression_labs.checks import course_function
    question = course_function('standard_units')
    question.check(env)

