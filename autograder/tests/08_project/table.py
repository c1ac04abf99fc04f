from otter.test_files import test_case

OK_FORMAT = False

name = "table"
points = 1
all_or_nothing = True

@test_case(points=None, hidden=False)
def test_table(env):
    from regression_labs.project.checks import Loaded
    question = Loaded('table')
    question.check(env)

