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

@test_case(points=None, hidden=True)
def test_top_scorers_hidden(env):
    from regression_labs.checks import Choice, Mistake
    question = Choice('top_scorers', 2, {1: Mistake('thinks that regression runs forwards in time', 'The regression effect is not a decline over time. It comes from how a group is chosen.', 'Look again at the parents of tall children, in section 2.'), 3: Mistake('takes the 45-degree line', 'A league can keep its spread while different players fill its top places.', "These ten were chosen by this season's goals, and r is less than 1."), 4: Mistake('regresses all the way', 'That is the prediction when r is 0.', "What weight does this season's record deserve when r is 0.6?")})
    question.check(env)

