from otter.test_files import test_case

OK_FORMAT = False

name = "calf_age_gap"
points = 1
all_or_nothing = True

@test_case(points=None, hidden=False)
def test_calf_age_gap(env):
    from regression_labs import predict_from_summaries, slope_from_summaries
    from regression_labs.checks import Form
    question = Form('calf_age_gap', builds_on={'slope_from_summaries': slope_from_summaries, 'predict_from_summaries': predict_from_summaries})
    question.check(env)

