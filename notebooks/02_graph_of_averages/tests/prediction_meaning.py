from otter.test_files import test_case

OK_FORMAT = False

name = "prediction_meaning"
points = 1
all_or_nothing = True

@test_case(points=None, hidden=False)
def test_prediction_meaning(env):
    from regression_labs.checks import Choice, Mistake
    question = Choice('prediction_meaning', 3, {1: Mistake('takes the half-width for the error', 'The half inch says how alike the parents are. It puts no limit on their children.', 'How tall are the shortest and the tallest child in the shaded strip?'), 2: Mistake('takes the average for the usual value', "An average need not be a common value. Few of the strip's children are that close to it.", 'How far up and down do the dots in the shaded strip spread?'), 4: Mistake('turns the prediction round', "That is about a horizontal strip, which picks rows by the child's height. It holds other rows.", 'Which column picked the rows of our strip, and which did we average?')}, why='The children in that strip run from 60 to 79 inches. The prediction is only their average.')
    question.check(env)

