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

@test_case(points=None, hidden=True)
def test_impossible_plot_hidden(env):
    from regression_labs.checks import Choice, Mistake
    question = Choice('impossible_plot', 3, {1: Mistake('thinks that uncorrelated means no pattern', 'An arch shows that the trend is curved. The line can still have been worked out correctly, as it was for the braking data.', 'Test each description against the two things that are always true of residuals.'), 2: Mistake('thinks that half the residuals must be positive', 'A few large positive residuals can balance many small negative ones: -1, -1, -1 and 3 average zero.', 'Test each description against the two things that are always true of residuals.'), 4: Mistake('thinks that the spread must be even', "That is a fan, facing the other way from the buses'. Data can do that.", 'Test each description against the two things that are always true of residuals.')})
    question.check(env)

