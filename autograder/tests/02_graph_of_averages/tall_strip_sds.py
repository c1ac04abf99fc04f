from otter.test_files import test_case

OK_FORMAT = False

name = "tall_strip_sds"
points = 1
all_or_nothing = True

@test_case(points=None, hidden=False)
def test_tall_strip_sds(env):
    from regression_labs import datasets, strip_average
    from regression_labs.checks import Mistake, Value
    heights = datasets.heights()

    def predicted(half_width, label_x='MidParent', label_y='Child'):
        x, y = (heights.column(label_x), heights.column(label_y))
        inches = strip_average(heights, label_x, label_y, x.mean() + 1.5 * x.std(), half_width * x.std())
        return (inches - y.mean()) / y.std()
    half_width = 0.5 / heights.column('MidParent').std()
    question = Value('tall_strip_sds', predicted(half_width), builds_on={'strip_average': strip_average, 'half_width_sds': half_width}, tolerance=0.0015, mistakes=[Mistake('takes the 45-degree line', '1.5 is the height of the 45-degree line there.', 'Find out what the children in that strip really average.', gives=1.5), Mistake('half-width left in inches', '{got} is the average of a strip that reaches 0.5 SDs to each side.', 'The table is in standard units, so the half-width must be too.', gives=predicted(0.5)), Mistake('rounds the half-width', '{got} is the average of a slightly wider strip, such as a half-width of 0.28 gives.', 'Pass `half_width_sds` by name, with all its digits.', gives=predicted(0.28)), Mistake("reuses the oval's half-width", '{got} is the average of a slightly narrower strip, such as a half-width of 0.25 gives.', 'Pass `half_width_sds` as the half-width.', gives=predicted(0.25)), Mistake('labels swapped', '{got} is the prediction for the parents of a child who is 1.5 SDs above average.', 'The label of x, which you know, comes before the label of y, which you predict.', gives=predicted(half_width, 'Child', 'MidParent'))], advice='The table, the centre and the half-width must all be in standard units. The labels are `x_su` and `y_su`.')
    question.check(env)

