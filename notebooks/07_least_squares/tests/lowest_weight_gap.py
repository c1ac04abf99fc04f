from otter.test_files import test_case

OK_FORMAT = False

name = "lowest_weight_gap"
points = 1
all_or_nothing = True

@test_case(points=None, hidden=False)
def test_lowest_weight_gap(env):
    from regression_labs import slope_ci, slope_se
    from regression_labs.checks import Form
    question = Form('lowest_weight_gap', builds_on={'slope_se': slope_se, 'slope_ci': slope_ci})
    question.check(env)

