from otter.test_files import test_case

OK_FORMAT = False

name = "basset_slope"
points = 1
all_or_nothing = True

@test_case(points=None, hidden=False)
def test_basset_slope(env):
    from regression_labs import slope_from_summaries
    from regression_labs.checks import Mistake, Value
    question = Value('basset_slope', slope_from_summaries(0.5, 5, 2), builds_on={'slope_from_summaries': slope_from_summaries}, mistakes=[Mistake('SD ratio upside down', '{got} is in pounds per inch: the slope for predicting weight from height.', 'x is what you know, and y is what you predict. Which is which here?', gives=slope_from_summaries(0.5, 2, 5)), Mistake('leaves out r', '{got} is the slope from corner to corner of the box, as if r were 1.', 'For each SD of weight, how many SDs of height does the line rise?', gives=2 / 5), Mistake('uses r as the slope', '{got} is r, which is the slope only in standard units.', 'Bring in the two SDs.', gives=0.5), Mistake('uses the means', '{got} comes from the ratio of the two means.', 'The means say where the line is. The SDs and r say how steep it is.', when=lambda got: min(abs(got - 14 / 50), abs(got - 0.5 * 14 / 50)) < 1e-06)], advice='You know the weight and predict the height. Which SD is `sd_x`, and which is `sd_y`?')
    question.check(env)

