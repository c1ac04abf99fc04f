from otter.test_files import test_case

OK_FORMAT = False

name = "daughters_r"
points = 1
all_or_nothing = True

@test_case(points=None, hidden=False)
def test_daughters_r(env):
    from regression_labs import correlation, standard_units
    from regression_labs.checks import Form
    question = Form('daughters_r', builds_on={'standard_units': standard_units, 'correlation': correlation})
    question.check(env)

@test_case(points=None, hidden=True)
def test_daughters_r_hidden(env):
    from regression_labs import correlation, datasets, standard_units
    from regression_labs.checks import Mistake, Value
    families = datasets.galton().select('Sex', 'Father', 'Mother', 'MidParent', 'Child')
    daughters = families.where(families.column('Sex') == 'female')
    sons = families.where(families.column('Sex') == 'male')
    question = Value('daughters_r', correlation(daughters, 'MidParent', 'Child'), builds_on={'standard_units': standard_units, 'correlation': correlation}, tolerance=0.001, mistakes=[Mistake('uses all the children', '{got} is r for sons and daughters together.', "Keep only the daughters' rows, and pass that table to `correlation`.", gives=correlation(families, 'MidParent', 'Child')), Mistake('uses the sons', '{got} is r for the sons.', 'Look at which rows your table keeps.', gives=correlation(sons, 'MidParent', 'Child')), Mistake("uses the mother's height", "{got} is r between the daughters' heights and their mothers' heights.", 'The question asks about the midparent height.', gives=correlation(daughters, 'Mother', 'Child')), Mistake("uses the father's height", "{got} is r between the daughters' heights and their fathers' heights.", 'The question asks about the midparent height.', gives=correlation(daughters, 'Father', 'Child'))], advice='Make a table of the daughters first, then find r for its `MidParent` and `Child` columns.')
    question.check(env)

