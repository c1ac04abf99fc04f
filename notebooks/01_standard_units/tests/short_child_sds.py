from otter.test_files import test_case

OK_FORMAT = False

name = "short_child_sds"
points = 1
all_or_nothing = True

@test_case(points=None, hidden=False)
def test_short_child_sds(env):
    from regression_labs import datasets
    from regression_labs.checks import Mistake, Value
    parents, children = datasets.heights().columns
    gap = 60 - children.mean()
    question = Value('short_child_sds', gap / children.std(), tolerance=0.005, mistakes=[Mistake('sign flipped', '{got} has the right size, but would be a child taller than average.', "Is 60 inches above the children's average, or below it?", when=lambda got: abs(got + gap / children.std()) < 0.01), Mistake('stays in inches', "{got} is the gap between 60 and the children's average, still in inches.", 'How many SDs make up that gap?', when=lambda got: abs(abs(got) + gap) < 0.01), Mistake('divides the mean only', '{got} is what you get when only the mean is divided by the SD.', 'Python divides before it subtracts. Brackets make it subtract first.', gives=60 - children.mean() / children.std()), Mistake('forgets the mean', '{got} is how many SDs 60 inches is above zero.', 'Standard units count from the average.', gives=60 / children.std()), Mistake("uses the parents' mean and SD", '{got} is where 60 inches would stand among the midparent heights.', 'Compare a child with the other children.', gives=(60 - parents.mean()) / parents.std()), Mistake('uses the SD of x', "{got} measures the child's gap from the average in the parents' SDs.", 'Take the mean and the SD from the same column.', gives=gap / parents.std())], advice="How many inches is 60 from the children's mean, on which side, and how many of their SDs is that?")
    question.check(env)

