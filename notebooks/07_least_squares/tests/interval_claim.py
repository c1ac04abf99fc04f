from otter.test_files import test_case

OK_FORMAT = False

name = "interval_claim"
points = 1
all_or_nothing = True

@test_case(points=None, hidden=False)
def test_interval_claim(env):
    from regression_labs.checks import ChoiceForm
    question = ChoiceForm('interval_claim', options=4)
    question.check(env)

