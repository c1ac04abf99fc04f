from otter.test_files import test_case

OK_FORMAT = False

name = "half_width_sds"
points = 1
all_or_nothing = True

@test_case(points=None, hidden=False)
def test_half_width_sds(env):
    from regression_labs import datasets
    from regression_labs.checks import Mistake, Value
    parents, children = datasets.heights().columns
    question = Value('half_width_sds', 0.5 / parents.std(), tolerance=0.003, mistakes=[Mistake('takes the mean from a distance', '{got} is where a midparent height of half an inch would stand, in standard units.', 'This half inch is a distance between two heights. Does a distance depend on where the mean is?', gives=(0.5 - parents.mean()) / parents.std()), Mistake('uses the SD of y', "{got} is half an inch in SDs of the children's heights.", "Along which axis is the strip's width measured?", when=lambda got: abs(got - 0.5 / children.std()) < 0.0005), Mistake('multiplies by the SD', '{got} is half an SD, in inches.', 'You need half an inch, in SDs. What fraction of one SD is it?', gives=0.5 * parents.std()), Mistake('gives the whole width', "{got} is a whole inch in SDs: the strip's full width.", 'The half-width runs from the centre to one end.', gives=1 / parents.std()), Mistake('stays in inches', '0.5 is the half-width in inches.', 'How many inches long is one SD of the array `parents`?', gives=0.5), Mistake('gives the end of the strip', "{got} is where the strip's upper end stands, in standard units.", 'How far is that from where its centre stands?', gives=(70.98 - parents.mean()) / parents.std())], advice='Find how many inches long one SD of midparent height is. What fraction of that is half an inch?')
    question.check(env)

