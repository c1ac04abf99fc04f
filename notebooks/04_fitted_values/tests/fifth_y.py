from otter.test_files import test_case

OK_FORMAT = False

name = "fifth_y"
points = 1
all_or_nothing = True

@test_case(points=None, hidden=False)
def test_fifth_y(env):
    from regression_labs.checks import Mistake, Value
    known = 2.5 - 1 + 3 - 0.5
    question = Value('fifth_y', 30 - known, mistakes=[Mistake('gives the residual', "{got} is the fifth row's residual, which is the hard part.", 'Now go from the fitted value to the actual y.', gives=-known), Mistake('gives the sum of the others', '{got} is the sum of the four residuals that you were given.', 'What must all five add up to? Find the fifth residual, and then the fifth y.', gives=known), Mistake('wrong side of the line', 'A y of {got} has a residual of +4, so the five residuals would add up to 8.', 'What must they add up to? Which side of the line does that put the fifth point on?', gives=30 + known), Mistake('gives the fitted value', 'A y of {got} has a residual of 0, so the five residuals would add up to 4.', 'What must they add up to, if their average is zero?', gives=30), Mistake('uses the mean of the others', 'A y of {got} is 1 from the line, too little to balance the other four residuals.', 'Work with their sum, not their mean. What must all five add up to?', when=lambda got: abs(abs(got - 30) - known / 4) < 1e-06)], advice='The five residuals average zero. Find the fifth, and then the y that gives it.')
    question.check(env)

