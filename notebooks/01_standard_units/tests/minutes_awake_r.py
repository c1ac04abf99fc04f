from otter.test_files import test_case

OK_FORMAT = False

name = "minutes_awake_r"
points = 1
all_or_nothing = True

@test_case(points=None, hidden=False)
def test_minutes_awake_r(env):
    from regression_labs.checks import Form
    question = Form('minutes_awake_r')
    question.check(env)

