from otter.test_files import test_case

OK_FORMAT = False

name = "early_birth_weight"
points = 1
all_or_nothing = True

@test_case(points=None, hidden=False)
def test_early_birth_weight(env):
    from regression_labs import strip_average
    from regression_labs.checks import Form
    question = Form('early_birth_weight', builds_on={'strip_average': strip_average})
    question.check(env)

