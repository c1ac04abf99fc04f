from otter.test_files import test_case

OK_FORMAT = False

name = "worst_overestimate"
points = 1
all_or_nothing = True

@test_case(points=None, hidden=False)
def test_worst_overestimate(env):
    from regression_labs import fit, residuals
    from regression_labs.checks import Form
    question = Form('worst_overestimate', builds_on={'fit': fit, 'residuals': residuals})
    question.check(env)

@test_case(points=None, hidden=True)
def test_worst_overestimate_hidden(env):
    from regression_labs import datasets, fit, residuals
    from regression_labs.checks import Mistake, Value
    table = datasets.babies()
    every = residuals(table, 'Gestational Days', 'Birth Weight')
    question = Value('worst_overestimate', every.min(), builds_on={'fit': fit, 'residuals': residuals}, tolerance=0.0011, mistakes=[Mistake('takes the worst underestimate', '{got} belongs to the baby furthest above the line, whose prediction is too low.', 'When a prediction is too high, which side of the line is the point on?', gives=every.max()), Mistake('loses the sign', 'A positive residual belongs to a baby who is heavier than predicted.', 'When a prediction is too high, what sign does the residual have?', gives=-every.min()), Mistake('labels swapped', '{got} is a miss in days, from the line that predicts the length of the pregnancy.', 'The label of x, which you know, comes before the label of y, which you predict.', gives=residuals(table, 'Birth Weight', 'Gestational Days').min()), Mistake('gives a fitted value', '{got} ounces is the highest prediction, not a miss.', 'Look among the residuals.', gives=fit(table, 'Gestational Days', 'Birth Weight').max()), Mistake('subtracts the wrong way', '{got} is the fitted value minus the actual weight, for the baby furthest above the line.', 'A residual is the actual y minus the fitted value. Which side of the line is a baby on, if its prediction is too high?', gives=-every.max()), Mistake('gives the position', "{got} is that baby's position in the table, not its residual.", '`np.argmin` says where the smallest value is. You need the value itself.', gives=every.argmin())], advice='Find all the residuals. Which end of their range holds predictions that are too high?')
    question.check(env)

