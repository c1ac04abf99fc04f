from otter.test_files import test_case

OK_FORMAT = False

name = "times_as_likely"
points = 1
all_or_nothing = True

@test_case(points=None, hidden=False)
def test_times_as_likely(env):
    from math import exp
    from regression_labs.checks import Mistake, Value
    question = Value('times_as_likely', exp(4), tolerance=0.002, mistakes=[Mistake('ratio upside down', '{got} is how likely the second story is, compared with the first.', 'The first story is the commoner one, so expect more than 1.', gives=exp(-4)), Mistake('subtracts the heights', '{got} is the difference between the two heights.', "'How many times' asks for a ratio.", gives=exp(-0.5) - exp(-4.5)), Mistake('forgets to halve', '{got} is what the formula gives without its division by 2.', 'The `/ 2` goes inside the brackets of `np.exp`.', gives=exp(8)), Mistake("uses the reading's z", '{got} compares true pressures 1 SD and 2 SDs above average.', '2 SDs is the reading. Where is the true pressure in the second story?', gives=exp(1.5)), Mistake('forgets to square', '{got} is what the formula gives when z is not squared.', 'Square each z with `**2` before you halve it.', gives=exp(1)), Mistake('gives one height', "{got} is the curve's height for the first story alone.", 'Find its height for the second story too, and compare them.', gives=exp(-0.5)), Mistake('near miss', '{got} is close, but not close enough. Rounded heights can do that.', 'Let Python keep all the digits of both heights, and round last.', when=lambda got: abs(got - exp(4)) < 1)], advice='Find z for the true pressure in each story, put each into the formula, and divide.')
    question.check(env)

