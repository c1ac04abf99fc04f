from otter.test_files import test_case

OK_FORMAT = False

name = "best_line_claim"
points = 1
all_or_nothing = True

@test_case(points=None, hidden=False)
def test_best_line_claim(env):
    from regression_labs.checks import Choice, Mistake
    question = Choice('best_line_claim', 4, {1: Mistake('counts the points on the line', 'You can draw a line through any two of the points. The regression line need not hit any.', 'Show the regression line. How many points does it pass through?'), 2: Mistake('thinks that errors averaging 0 make a line best', 'The errors average 0 for every line through the point of averages, however it is tilted.', 'Set the height to 65.2 and move the slope. Which number in the title changes?'), 3: Mistake('expects the best line to win at every point', 'A line drawn through one of the points beats it at that point.', 'The RMSE scores all ten errors together. Could you get yours under the number to beat?')}, why='The smallest total area means the smallest RMSE, which is why you could not beat it.')
    question.check(env)

