from otter.test_files import test_case

OK_FORMAT = False

name = "tall_strip_inches"
points = 1
all_or_nothing = True

@test_case(points=None, hidden=False)
def test_tall_strip_inches(env):
    from regression_labs import datasets, strip_average
    from regression_labs.checks import Mistake, Value
    heights = datasets.heights()
    parents, children = heights.columns
    inches = strip_average(heights, 'MidParent', 'Child', parents.mean() + 1.5 * parents.std(), 0.5)
    sds = (inches - children.mean()) / children.std()
    question = Value('tall_strip_inches', inches, builds_on={'strip_average': strip_average, 'half_width_sds': 0.5 / parents.std(), 'tall_strip_sds': sds}, tolerance=0.0003, mistakes=[Mistake("uses the parents' mean and SD", '{got} inches is the midparent height that is that many SDs above average.', 'Whose height are you predicting?', gives=parents.mean() + sds * parents.std()), Mistake('uses the SD of x', "{got} starts from the children's mean, but steps up in the parents' SDs.", 'Each axis has its own SD. Which axis is the prediction on?', gives=children.mean() + sds * parents.std()), Mistake('forgets the mean', '{got} inches is how far the prediction is above the average child.', 'This time you need a height, not a distance.', gives=sds * children.std()), Mistake('takes SDs for inches', "{got} is the children's mean in inches plus a number of SDs.", 'Turn the SDs into inches before you add them.', gives=children.mean() + sds), Mistake('takes the 45-degree line', '{got} inches is a child who is 1.5 SDs above average.', 'The 1.5 belongs to the parents. Convert the prediction for their child.', gives=children.mean() + 1.5 * children.std())], advice="Start at the children's mean, and go up by `tall_strip_sds` of their SDs.")
    question.check(env)

