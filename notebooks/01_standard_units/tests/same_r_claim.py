from otter.test_files import test_case

OK_FORMAT = False

name = "same_r_claim"
points = 1
all_or_nothing = True

@test_case(points=None, hidden=False)
def test_same_r_claim(env):
    from regression_labs.checks import Choice, Mistake
    question = Choice('same_r_claim', 4, {1: Mistake('gives r units', 'That reads r as pounds per degree, but r has no units.', 'Count the takings in pence. Would r change? Would the takings per degree?'), 2: Mistake('reads r as a share of the points', 'r is a mean of products, not a share of the dots. It can be 0.6 with no dot on the line.', 'Set r to 0.6 in the explorer. Could one line go through most of those dots?'), 3: Mistake('reads r as a cause', 'r says that two things go together, not why. Warm days might also be holidays.', 'Which statement follows from the way that r is worked out, and from nothing else?')}, why='Adding 32 moves the mean along with the values, and the 1.8 stretches the SD along with the gaps.')
    question.check(env)

