from otter.test_files import test_case

OK_FORMAT = False

name = "predict_from_summaries"
points = 2
all_or_nothing = True

@test_case(points=None, hidden=False)
def test_predict_from_summaries(env):
    from regression_labs import predict_from_summaries, slope_from_summaries
    from regression_labs.checks import Case, Function, Mistake
    words = 'x = {}, r = {}, mean_x = {}, sd_x = {}, mean_y = {} and sd_y = {}'
    rows = [(14, 0.5, 10, 2, 100, 12), (3.5, -0.8, 20, 7, 5, 3), (0, 0.37, 4.2, 0.6, -30.5, 41.5), (8, 0.9, 8, 3, 61, 11)]
    question = Function('predict_from_summaries', predict_from_summaries, [Case(words.format(*row), row) for row in rows], builds_on={'slope_from_summaries': slope_from_summaries}, mistakes=[Mistake('forgets the mean of y', 'That is how far the prediction is from the mean of y.', 'Where does the line start from, when x is average?', gives=lambda x, r, mx, sx, my, sy: r * sy / sx * (x - mx)), Mistake('measures x from 0', "That treats the mean of y as the line's height at x = 0.", 'The line has that height at the mean of x. How far is x from there?', gives=lambda x, r, mx, sx, my, sy: my + r * sy / sx * x), Mistake('forgets the intercept', 'That is the slope times x, which is a line through (0, 0).', 'The regression line goes through the point of averages. Start there.', gives=lambda x, r, mx, sx, my, sy: r * sy / sx * x), Mistake('leaves out r', 'That puts y as many SDs from its mean as x is, as if r were 1.', 'For each SD of x, how many SDs of y does the line rise?', gives=lambda x, r, mx, sx, my, sy: my + sy / sx * (x - mx)), Mistake('SD ratio upside down', "That comes from a slope with the two SDs in each other's places.", 'A slope is in units of y per unit of x. Check the order in which the SDs go in.', gives=lambda x, r, mx, sx, my, sy: my + r * sx / sy * (x - mx)), Mistake('uses r as the slope', 'That uses r as the slope, which it is only in standard units.', 'You have a function for the slope in the original units.', gives=lambda x, r, mx, sx, my, sy: my + r * (x - mx)), Mistake('goes the wrong way', 'That is the right distance from the mean of y, on the wrong side of it.', 'Look at the order of your subtraction, and at each sign.', gives=lambda x, r, mx, sx, my, sy: my - r * sy / sx * (x - mx)), Mistake('stays in standard units', 'That is the prediction in standard units.', 'Turn it back into the units of y.', gives=lambda x, r, mx, sx, my, sy: r * (x - mx) / sx), Mistake('gives the intercept', 'That is the height of the line at 0, whatever x is.', 'Go on along the line to x.', gives=lambda x, r, mx, sx, my, sy: my - r * sy / sx * mx), Mistake('divides by the SD of x twice', 'That multiplies the slope by a run in SDs, but the slope is per unit of x.', 'Keep the run in the units of x.', gives=lambda x, r, mx, sx, my, sy: my + r * sy / sx * (x - mx) / sx), Mistake('multiplies only x', 'That multiplies x by the slope, and only then takes off the mean of x.', 'Python multiplies before it subtracts. Brackets make it subtract first.', gives=lambda x, r, mx, sx, my, sy: my + r * sy / sx * x - mx)])
    question.check(env)

