from otter.test_files import test_case

OK_FORMAT = False

name = "coaching_gain"
points = 1
all_or_nothing = True

@test_case(points=None, hidden=False)
def test_coaching_gain(env):
    from regression_labs.checks import Form
    question = Form('coaching_gain')
    question.check(env)

