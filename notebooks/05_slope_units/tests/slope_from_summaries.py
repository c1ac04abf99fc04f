from otter.test_files import test_case

OK_FORMAT = False

name = "slope_from_summaries"
points = 2
all_or_nothing = True

@test_case(points=None, hidden=False)
def test_slope_from_summaries(env):
    from regression_labs import slope_from_summaries
    from regression_labs.checks import Case, Function, Mistake
    cases = [Case(f'r = {r}, sd_x = {sd_x} and sd_y = {sd_y}', (r, sd_x, sd_y)) for r, sd_x, sd_y in [(0.5, 2, 12), (-0.8, 7, 3), (0.37, 0.6, 41.5), (1, 3, 10)]]
    question = Function('slope_from_summaries', slope_from_summaries, cases, mistakes=[Mistake('SD ratio upside down', 'That is the slope for predicting x from y.', 'A slope is in units of y per unit of x: which SD belongs on top?', gives=lambda r, sd_x, sd_y: r * sd_x / sd_y), Mistake('leaves out r', 'That is the slope that the line would have if r were 1.', 'For each SD of x, how many SDs of y does the line rise?', gives=lambda r, sd_x, sd_y: sd_y / sd_x), Mistake('uses r as the slope', 'That is r, which is the slope only in standard units.', 'Turn the rise and the run from SDs into the units of y and of x.', gives=lambda r, sd_x, sd_y: r), Mistake('gives the rise alone', 'That is the rise over a whole SD of x.', 'A slope is the rise over one unit of x.', gives=lambda r, sd_x, sd_y: r * sd_y), Mistake('multiplies the SDs', 'That is r times both SDs, so its units are y times x.', 'A slope is in units of y per unit of x.', gives=lambda r, sd_x, sd_y: r * sd_x * sd_y), Mistake('divides by r', 'That would make the line steeper as the cloud gets looser.', 'For each SD of x, how many SDs of y does the line rise?', gives=lambda r, sd_x, sd_y: sd_y / sd_x / r)])
    question.check(env)

