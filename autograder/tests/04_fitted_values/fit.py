from otter.test_files import test_case

OK_FORMAT = False

name = "fit"
points = 2
all_or_nothing = True

@test_case(points=None, hidden=False)
def test_fit(env):
    from regression_labs.checks import course_function
    question = course_function('fit')
    question.check(env)

@test_case(points=None, hidden=True)
def test_fit_hidden(env):
    from regression_labs.checks import course_function
    question = course_function('fit', hidden_seed=61847)
    question.check(env)

