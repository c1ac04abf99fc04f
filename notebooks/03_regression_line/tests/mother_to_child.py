from otter.test_files import test_case

OK_FORMAT = False

name = "mother_to_child"
points = 1
all_or_nothing = True

@test_case(points=None, hidden=False)
def test_mother_to_child(env):
    from regression_labs import intercept, slope
    from regression_labs.checks import Form
    question = Form('mother_to_child', builds_on={'slope': slope, 'intercept': intercept})
    question.check(env)

