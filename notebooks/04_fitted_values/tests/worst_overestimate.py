from otter.test_files import test_case

OK_FORMAT = False

name = "worst_overestimate"
points = 1
all_or_nothing = True

@test_case(points=None, hidden=False)
def test_worst_overestimate(env):
    from regression_labs import fit, residuals
    from regression_labs.checks import Form
    question = Form('worst_overestimate', builds_on={'fit': fit, 'residuals': residuals})
    question.check(env)

