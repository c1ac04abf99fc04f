from otter.test_files import test_case

OK_FORMAT = False

name = "impossible_plot"
points = 1
all_or_nothing = True

@test_case(points=None, hidden=False)
def test_impossible_plot(env):
    from regression_labs.checks import ChoiceForm
    question = ChoiceForm('impossible_plot', options=4)
    question.check(env)

