from otter.test_files import test_case

OK_FORMAT = False

name = "revision_r"
points = 1
all_or_nothing = True

@test_case(points=None, hidden=False)
def test_revision_r(env):
    from regression_labs import slope_from_summaries
    from regression_labs.checks import Mistake, Value
    question = Value('revision_r', 2.8 * 3 / 12, builds_on={'slope_from_summaries': slope_from_summaries}, mistakes=[Mistake('SD ratio upside down', '{got} cannot be a correlation, which is never more than 1. It is the slope times 12 / 3.', 'That ratio turns r into the slope. You are going the other way.', gives=2.8 * 12 / 3), Mistake('takes the slope for r', '{got} is the slope, in marks per hour. r has no units, and is never more than 1.', 'How many marks does the line rise over one SD of revision? How many SDs is that?', gives=2.8), Mistake('converts only the run', '{got} is the rise, in marks, over one SD of revision.', 'Now put that rise in SDs too.', gives=2.8 * 3), Mistake('converts only the rise', '{got} is the rise, in SDs of marks, over one hour.', 'r is the rise over one whole SD of revision.', gives=2.8 / 12)], advice='Write down how the slope is made from r and the two SDs, and solve it for r.')
    question.check(env)

