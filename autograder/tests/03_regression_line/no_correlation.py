from otter.test_files import test_case

OK_FORMAT = False

name = "no_correlation"
points = 1
all_or_nothing = True

@test_case(points=None, hidden=False)
def test_no_correlation(env):
    from regression_labs.checks import ChoiceForm
    question = ChoiceForm('no_correlation', options=4)
    question.check(env)

@test_case(points=None, hidden=True)
def test_no_correlation_hidden(env):
    from regression_labs.checks import Choice, Mistake
    question = Choice('no_correlation', 4, {1: Mistake('reads 0 SDs as a score of 0', 'The prediction is 0 in standard units, which is not a score of 0.', 'What does 0 mean in standard units?'), 2: Mistake('takes the 45-degree line', 'That is the prediction when r is 1.', 'Set r to 0 in the explorer, and look at the solid line.'), 3: Mistake('thinks that r = 0 gives no line', 'The formulas still work when r is 0: nothing is divided by r.', 'Set r to 0 in the explorer, and look at the solid line.')})
    question.check(env)

