from otter.test_files import test_case

OK_FORMAT = False

name = "slopes_product"
points = 1
all_or_nothing = True

@test_case(points=None, hidden=False)
def test_slopes_product(env):
    from regression_labs.checks import Choice, Mistake
    question = Choice('slopes_product', 2, {1: Mistake('turns the line round', 'That would be so if the two lines were one line, as they are only when r is 1 or -1.', "Multiply the explorer's two slopes, and compare the result with each option."), 3: Mistake('counts r once', 'Here r is 0.3337, and the two slopes multiply to a good deal less.', 'Write each slope in terms of r and the two SDs. What cancels, and what is left?'), 4: Mistake('thinks that the units stay', 'Each slope depends on the units, but pounds per inch times inches per pound has none.', 'Multiply the two slopes in inches and pounds, and then in metric units.')}, why='Each slope is r times a ratio of SDs, and the two ratios cancel.')
    question.check(env)

