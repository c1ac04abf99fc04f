from otter.test_files import test_case

OK_FORMAT = False

name = "always_standard"
points = 1
all_or_nothing = True

@test_case(points=None, hidden=False)
def test_always_standard(env):
    from regression_labs.checks import Choice, Mistake
    question = Choice('always_standard', 2, {1: Mistake('thinks that standard units stop at 1', 'A value can be more than 1 SD from the average.', 'Look at the first midparent height in standard units.'), 3: Mistake('thinks that standard units make a bell', 'Converting changes the numbers on the axis, not the shape. Lopsided prices stay lopsided.', 'Convert `make_array(1, 2, 3, 50)`, and look at the result, its mean and its SD.'), 4: Mistake('takes the mean for the median', 'A negative value is one below the mean, and a few mansions can pull the mean above most houses.', 'Convert `make_array(1, 2, 3, 50)`, and look at the result, its mean and its SD.')}, why='The average becomes 0 and one SD becomes 1, whatever the units were.')
    question.check(env)

