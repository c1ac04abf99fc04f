from otter.test_files import test_case

OK_FORMAT = False

name = "daughters_r"
points = 1
all_or_nothing = True

@test_case(points=None, hidden=False)
def test_daughters_r(env):
    from regression_labs import correlation, standard_units
    from regression_labs.checks import Form
    question = Form('daughters_r', builds_on={'standard_units': standard_units, 'correlation': correlation})
    question.check(env)

