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

@test_case(points=None, hidden=True)
def test_steeper_study_hidden(env):
    from regression_labs.checks import Choice, Mistake
    question = Choice('steeper_study', 1, {2: Mistake('compares slopes in different units', "Study A's slope is also 0.9 kilograms per metre. Its size is a matter of units, and r is not.", 'Look back at how you got r from the slope in `revision_r`.'), 3: Mistake('takes a steep slope for a strong correlation', "B's line is steeper, but a steep line can run through a loose cloud, and a gentle one through a tight cloud.", 'Look back at how you got r from the slope in `revision_r`.'), 4: Mistake('thinks that different data share one r', 'r stays the same when one table changes its units. These are different trees.', 'Look back at how you got r from the slope in `revision_r`.')})
    question.check(env)

