from otter.test_files import test_case

OK_FORMAT = False

name = "minutes_awake_r"
points = 1
all_or_nothing = True

@test_case(points=None, hidden=False)
def test_minutes_awake_r(env):
    from regression_labs.checks import Form
    question = Form('minutes_awake_r')
    question.check(env)

@test_case(points=None, hidden=True)
def test_minutes_awake_r_hidden(env):
    from regression_labs.checks import Mistake, Value
    question = Value('minutes_awake_r', 0.35, mistakes=[Mistake('misses the change of direction', '{got} is the r for time asleep. Going from asleep to awake is more than a change of units.', 'Someone is 1 SD above average in time asleep. Where are they in time awake?', gives=-0.35), Mistake('takes r from 1', 'The size of {got} is 1 minus the size of the old r, but r is not a share of the day.', 'Someone is 1 SD above average in time asleep. Where are they in time awake?', when=lambda got: abs(abs(got) - 0.65) < 1e-06), Mistake('r out of range', '{got} cannot be a correlation, which is always between -1 and 1.', "Does changing hours to minutes change anyone's standard units?", when=lambda got: abs(got) > 1), Mistake('gives r units', 'The size of {got} is that of the old r divided by 60.', "Does changing hours to minutes change anyone's standard units?", when=lambda got: abs(abs(got) - 0.35 / 60) < 5e-05)], advice='Take one change at a time: hours to minutes, asleep to awake, then the order. What does each do to the products?')
    question.check(env)

