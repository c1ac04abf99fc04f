from otter.test_files import test_case

OK_FORMAT = False

name = "centred_slope"
points = 1
all_or_nothing = True

@test_case(points=None, hidden=False)
def test_centred_slope(env):
    import numpy as np
    from regression_labs.checks import Mistake, Value
    seconds = np.arange(0, 5.5, 0.5)
    metres = 4.9 * seconds ** 2
    x, y = (seconds - seconds.mean(), metres - metres.mean())
    question = Value('centred_slope', x @ y / (x @ x), mistakes=[Mistake('does not centre', '{got} is the formula on the values as they stand: the best line through (0, 0).', 'Subtract its own mean from each array first.', gives=seconds @ metres / (seconds @ seconds)), Mistake('centres only the top', '{got} has the right top, divided by the squares of times that are not centred.', 'The bottom of the fraction uses centred x too.', gives=x @ y / (seconds @ seconds)), Mistake('divides by the squares of y', '{got} is the slope for predicting seconds from metres.', 'Which variable is x? Its squares go on the bottom.', gives=x @ y / (y @ y)), Mistake('uses standard units', '{got} is r, the slope in standard units.', 'Centring subtracts the mean, but does not divide by the SD.', gives=x @ y / np.sqrt(x @ x * (y @ y))), Mistake('mixes a sum and a mean', '{got} is 11 times too large, and there are 11 rows.', 'The top and the bottom should both be sums.', gives=x @ y / x.var())], advice='Make the two centred arrays. Multiply or square first, and only then add up.')
    question.check(env)

