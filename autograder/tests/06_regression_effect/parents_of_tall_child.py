from otter.test_files import test_case

OK_FORMAT = False

name = "parents_of_tall_child"
points = 1
all_or_nothing = True

@test_case(points=None, hidden=False)
def test_parents_of_tall_child(env):
    from regression_labs import correlation, datasets, regression
    from regression_labs.checks import Mistake, Value
    pair = (datasets.heights(), 'Child', 'MidParent')
    r = correlation(*pair)
    question = Value('parents_of_tall_child', 2.5 * r, tolerance=0.004, mistakes=[Mistake('turns the line round', '{got} SDs is where the line for predicting children reaches 2.5. No parents are that tall.', 'Start afresh, with the child as x. Does r change when x and y swap?', gives=2.5 / r), Mistake('takes the 45-degree line', '2.5 would make the parents exactly as unusual as the child.', 'That is the prediction only when r is 1.', gives=2.5), Mistake('uses the slope in inches', '{got} is 2.5 times a slope in inches per inch.', 'Both heights are in standard units here. What is the slope there?', gives=2.5 * regression.slope(*pair)), Mistake("gives the arrow's length", '{got} is how much nearer to the average the parents are than the child.', 'This time, give the prediction itself.', gives=2.5 * (1 - r))], advice='In standard units, each regression line goes through (0, 0). What is its slope?')
    question.check(env)

