from otter.test_files import test_case

OK_FORMAT = False

name = "early_birth_weight"
points = 1
all_or_nothing = True

@test_case(points=None, hidden=False)
def test_early_birth_weight(env):
    from regression_labs import strip_average
    from regression_labs.checks import Form
    question = Form('early_birth_weight', builds_on={'strip_average': strip_average})
    question.check(env)

@test_case(points=None, hidden=True)
def test_early_birth_weight_hidden(env):
    from regression_labs import datasets, strip_average
    from regression_labs.checks import Mistake, Value
    pair = (datasets.babies(), 'Gestational Days', 'Birth Weight')
    question = Value('early_birth_weight', strip_average(*pair, 259, 7), builds_on={'strip_average': strip_average}, mistakes=[Mistake('half-width left in weeks', '{got} is the average of a strip that reaches one day to each side.', 'The column is in days, so the half-width must be too.', gives=strip_average(*pair, 259, 1)), Mistake('halves the half-width', '{got} is the average of a strip that is one week wide in all.', 'This strip reaches a whole week to each side.', gives=strip_average(*pair, 259, 3.5)), Mistake('doubles the half-width', '{got} is the average of a strip that reaches two weeks to each side.', 'The half-width runs from the centre to one end.', gives=strip_average(*pair, 259, 14)), Mistake('both ends in', '{got} counts the babies born at exactly 38 weeks.', 'The lower end is in and the upper end is out.', gives=strip_average(*pair, 259.5, 7.5))], advice='Put the centre and the half-width into days. The length of the pregnancy is x, and the weight is y.')
    question.check(env)

