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

