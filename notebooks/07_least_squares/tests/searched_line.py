from otter.test_files import test_case

OK_FORMAT = False

name = "searched_line"
points = 1
all_or_nothing = True

@test_case(points=None, hidden=False)
def test_searched_line(env):
    import numpy as np
    from regression_labs import datasets, intercept, rmse, slope
    from regression_labs.checks import Mistake, Value
    from regression_labs.checks.plain_values import table_of
    heights = datasets.heights()
    x, y = (column[74:900:84] for column in heights.columns)
    ten = table_of({'MidParent': x, 'Child': y})

    def line_of(*pair):
        return np.array([slope(*pair), intercept(*pair)])

    def near(got, line):
        return np.allclose(got, line, rtol=0.01)

    def through_the_middle(line):
        return abs(line[0] * x.mean() + line[1] - y.mean()) < 1.5
    best = line_of(ten, 'MidParent', 'Child')
    why = 'If you left out `smooth=True`, that is why. With x so far from 0, the slope and intercept must change together to do better, and the default search of `minimize` gives up too soon, on the RMSE and on its square alike. If you did pass it, check that you search the RMSE of `ten`.'
    question = Value('searched_line', best, builds_on={'rmse': rmse}, tolerance=0.002, mistakes=[Mistake('intercept first', 'Your two numbers are the best line, but with its intercept first.', "`minimize` answers in the order of the function's arguments. Where does `rmse` take the slope?", when=lambda got: near(got[::-1], best)), Mistake('uses all the children', 'Your line is the best one for all 934 children.', 'This question is about the table `ten`.', when=lambda got: near(got, line_of(heights, 'MidParent', 'Child'))), Mistake('labels swapped', 'Your line is the best one for predicting the parents from the child.', 'The label of x, which you know, comes before the label of y, which you predict.', when=lambda got: near(got, line_of(ten, 'Child', 'MidParent'))), Mistake('minimize stops short', 'Your line goes through the middle of the cloud, but it is not the best one.', why, when=through_the_middle), Mistake('intercept first, and minimize stops short', 'Your line fits the cloud only if its intercept is read first, and even then it is not the best line.', 'Put the slope first. The search has also missed. ' + why, when=lambda got: through_the_middle(got[::-1]))], advice='`ten_rmse` should pass its own two arguments on to `rmse`. Search with `smooth=True`.')
    question.check(env)

