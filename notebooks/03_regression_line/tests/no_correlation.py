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

