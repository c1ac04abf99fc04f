from otter.test_files import test_case

OK_FORMAT = False

name = "child_sds"
points = 1
all_or_nothing = True

@test_case(points=None, hidden=False)
def test_child_sds(env):
    from regression_labs import correlation, datasets
    from regression_labs.checks import Mistake, Value
    heights = datasets.heights()
    r = correlation(heights, 'MidParent', 'Child')
    question = Value('child_sds', 2 * r, tolerance=0.004, mistakes=[Mistake('takes the 45-degree line', '2 would put the child as far above average as the parents.', 'That happens only when r is 1. What is the slope here?', gives=2), Mistake('gives the slope alone', '{got} is the prediction for parents 1 SD above average.', 'These parents are 2 SDs above.', gives=r), Mistake('divides by r', '{got} is 2 divided by r: a child far more unusual than the parents.', 'How do you get the height of a line through (0, 0) from its slope and x?', gives=2 / r), Mistake('answers in inches', '{got} is the right distance, but in inches.', 'The question asks for SDs.', gives=2 * r * heights.column('Child').std()), Mistake('uses the slope in inches', '{got} is 2 times the slope in inches per inch.', 'Both heights are in standard units here. What is the slope there?', gives=2 * r * heights.column('Child').std() / heights.column('MidParent').std())], advice='In standard units the line goes through (0, 0). Use its slope to find its height at 2.')
    question.check(env)

