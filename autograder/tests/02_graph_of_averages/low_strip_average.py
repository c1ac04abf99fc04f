from otter.test_files import test_case

OK_FORMAT = False

name = "low_strip_average"
points = 1
all_or_nothing = True

@test_case(points=None, hidden=False)
def test_low_strip_average(env):
    from regression_labs.checks import ChoiceForm
    question = ChoiceForm('low_strip_average', options=4)
    question.check(env)

@test_case(points=None, hidden=True)
def test_low_strip_average_hidden(env):
    from regression_labs.checks import Choice, Mistake
    question = Choice('low_strip_average', 3, {1: Mistake('thinks that averages are always under the line', 'The strip at 1.5 is centred under the 45-degree line, but that is not so of every strip.', 'The oval looks the same when it is turned upside down. Where does the diamond go?'), 2: Mistake('takes the 45-degree line', 'That is on the 45-degree line, which missed the middle of the strip at 1.5.', 'Look at the oval near x = -1.5. Does the dashed line split those points evenly?'), 4: Mistake('overshoots the average', 'That would give a low x a higher y than average, as in a falling cloud.', 'This cloud rises. Look at its points near x = -1.5.')})
    question.check(env)

