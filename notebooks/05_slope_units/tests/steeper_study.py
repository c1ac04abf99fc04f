from otter.test_files import test_case

OK_FORMAT = False

name = "steeper_study"
points = 1
all_or_nothing = True

@test_case(points=None, hidden=False)
def test_steeper_study(env):
    from regression_labs.checks import ChoiceForm
    question = ChoiceForm('steeper_study', options=4)
    question.check(env)

