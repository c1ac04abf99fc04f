from otter.test_files import test_case

OK_FORMAT = False

name = "data"
points = 1
all_or_nothing = True

@test_case(points=None, hidden=False)
def test_data(env):
    from regression_labs.project.checks import Paired
    question = Paired('data')
    question.check(env)

