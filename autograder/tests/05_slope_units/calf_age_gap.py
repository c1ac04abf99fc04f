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

@test_case(points=None, hidden=True)
def test_calf_age_gap_hidden(env):
    from regression_labs import predict_from_summaries, slope_from_summaries
    from regression_labs.checks import Mistake, Value
    question = Value('calf_age_gap', 40 * 0.6 ** 2 / 0.8, builds_on={'slope_from_summaries': slope_from_summaries, 'predict_from_summaries': predict_from_summaries}, tolerance=0.005, mistakes=[Mistake('turns the line round', '{got} days is the run over which the line for predicting weight rises 40 kilograms.', 'Predicting age takes the other line. How are the two slopes linked?', gives=40 / 0.8), Mistake('uses the same slope both ways', '{got} is 40 times 0.8, but that slope is in kilograms per day.', 'You need a slope in days per kilogram. How are the two slopes linked?', gives=40 * 0.8), Mistake('counts r once', '{got} is what you would get if the two slopes multiplied to r.', 'Write each slope in terms of r and the two SDs, and multiply them.', gives=40 * 0.6 / 0.8), Mistake('gives the slope alone', '{got} days is the difference for calves 1 kilogram apart.', 'These calves are 40 kilograms apart.', gives=0.6 ** 2 / 0.8), Mistake('multiplies by the old slope', '{got} has 0.8 as a factor, but that slope is in kilograms per day.', 'You need a slope in days per kilogram. How are the two slopes linked?', when=lambda got: min(abs(got - 40 * 0.8 * 0.6), abs(got - 40 * 0.8 * 0.6 ** 2)) < 0.01), Mistake('uses r as the slope', '{got} is 40 times r, but r is the slope only in standard units.', 'You need a slope in days per kilogram. How are the two slopes linked?', gives=40 * 0.6)], advice='First find the slope for predicting age from weight, from r and the slope given.')
    question.check(env)

