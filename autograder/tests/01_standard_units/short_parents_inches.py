from otter.test_files import test_case

OK_FORMAT = False

name = "short_parents_inches"
points = 1
all_or_nothing = True

@test_case(points=None, hidden=False)
def test_short_parents_inches(env):
    from regression_labs import datasets
    from regression_labs.checks import Mistake, Value
    parents, children = datasets.heights().columns
    question = Value('short_parents_inches', parents.mean() - 1.5 * parents.std(), tolerance=0.0003, mistakes=[Mistake('sign flipped', "{got} inches is 1.5 SDs above the parents' average.", 'What does the minus sign in -1.5 say?', gives=parents.mean() + 1.5 * parents.std()), Mistake('forgets the mean', '{got} inches is the gap between this couple and the average, not their height.', 'Where do standard units count from?', when=lambda got: abs(abs(got) - 1.5 * parents.std()) < 0.01), Mistake('takes SDs for inches', "{got} is 1.5 inches below the parents' average.", 'This couple is 1.5 SDs below. How many inches is that?', gives=parents.mean() - 1.5), Mistake("uses the children's mean and SD", '{got} inches is the height of a child who is at -1.5 in standard units.', 'A midparent height has its own mean and SD.', gives=children.mean() - 1.5 * children.std()), Mistake('converts the wrong way', '{got} is what a height of -1.5 inches would be in standard units.', 'The -1.5 is already in standard units. Undo the two steps, the last one first.', gives=(-1.5 - parents.mean()) / parents.std())], advice='Start at the average midparent height. How many inches are 1.5 SDs, and which way do you go?')
    question.check(env)

