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
    question = Choice('interval_claim', 3, {1: Mistake('applies the interval to individuals', 'Women scatter about the line with an SD of 42.6 pounds, so two of them often differ by far more.', 'Look again at the figure in section 7. What is the interval about?'), 2: Mistake('reads the slope as a change in one person', 'The survey compared different women. It watched nobody grow.', 'Recall from Lab 5 what a slope compares.'), 4: Mistake("takes the sample's slope for the truth", 'New slopes centre on the true slope, which need not be the middle of this interval.', 'In the coverage figure, each sample has its own interval. What do 95% of them catch?')})
    question.check(env)

