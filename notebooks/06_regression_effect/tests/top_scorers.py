from otter.test_files import test_case

OK_FORMAT = False

name = "top_scorers"
points = 1
all_or_nothing = True

@test_case(points=None, hidden=False)
def test_top_scorers(env):
    from regression_labs.checks import ChoiceForm
    question = ChoiceForm('top_scorers', options=4)
    question.check(env)

