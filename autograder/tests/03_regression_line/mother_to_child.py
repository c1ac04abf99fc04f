from otter.test_files import test_case

OK_FORMAT = False

name = "mother_to_child"
points = 1
all_or_nothing = True

@test_case(points=None, hidden=False)
def test_mother_to_child(env):
    from regression_labs import intercept, slope
    from regression_labs.checks import Form
    question = Form('mother_to_child', builds_on={'slope': slope, 'intercept': intercept})
    question.check(env)

@test_case(points=None, hidden=True)
def test_mother_to_child_hidden(env):
    from regression_labs import datasets, intercept, slope
    from regression_labs.checks import Mistake, Value
    families = datasets.galton()

    def predicted(label_x, label_y, x=61):
        return slope(families, label_x, label_y) * x + intercept(families, label_x, label_y)
    question = Value('mother_to_child', predicted('Mother', 'Child'), builds_on={'slope': slope, 'intercept': intercept}, tolerance=0.0002, mistakes=[Mistake('reuses the midparent line', '{got} comes from the line for midparent heights.', 'A different predictor has a different line.', gives=predicted('MidParent', 'Child')), Mistake('labels swapped', "{got} is the mother's height predicted for a child of 61 inches.", 'The label of x, which you know, comes before the label of y, which you predict.', gives=predicted('Child', 'Mother')), Mistake('scales the mother', "{got} comes from multiplying the mother's 61 inches by 1.08.", 'That step is only for making a midparent height. Which column holds her own height?', when=lambda got: any((abs(got - predicted(x, 'Child', 61 * 1.08)) < 0.01 for x in ('Mother', 'MidParent')))), Mistake('forgets the intercept', '{got} inches is the slope times 61, and no more.', 'What else is in the equation of the line?', gives=slope(families, 'Mother', 'Child') * 61), Mistake('rounds first', '{got} is what a slope rounded to two or three decimals gives.', 'Call your functions, so that no digits are lost.', when=lambda got: got != 65.8 and any((abs(got - rounded * 61 - 46.59) < 0.011 for rounded in (0.31, 0.315))))], advice='Find the slope and intercept for mothers and children, then put in x = 61.')
    question.check(env)

