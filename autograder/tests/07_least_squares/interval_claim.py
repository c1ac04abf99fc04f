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

@test_case(points=None, hidden=True)
def test_interval_claim_hidden(env):
    from regression_labs.checks import Choice, Mistake
    question = Choice('interval_claim', 2, {1: Mistake('applies the interval to individuals', 'Women scatter about the line with an SD of 42.6 pounds, so two of them often differ by far more.', 'Look again at the figure in section 7. What is the interval about?'), 3: Mistake('reads the slope as a cause', 'The survey compared different women. It watched nobody grow.', 'Recall from Lab 5 what a slope compares.'), 4: Mistake('thinks that the true slope varies', 'The model has one true line, whichever sample is drawn.', 'In the coverage figure, what moves from sample to sample, and what stays put?')})
    question.check(env)

