from otter.test_files import test_case

OK_FORMAT = False

name = "tiny_strip_average"
points = 1
all_or_nothing = True

@test_case(points=None, hidden=False)
def test_tiny_strip_average(env):
    from regression_labs import strip_average
    from regression_labs.checks import Mistake, Value
    question = Value('tiny_strip_average', (10 + 16) / 2, builds_on={'strip_average': strip_average}, mistakes=[Mistake('both ends in', '{got} is the average y of the rows where x is 2, 3 and 4.', 'Two of those rows are exactly on an end of the strip. Do both belong in it?', gives=(10 + 16 + 40) / 3), Mistake('both ends out', '{got} is the y of the row at the centre, and of no other.', 'The strip reaches 1 to each side of 3. Which of its ends is in?', gives=16), Mistake('wrong end in', '{got} is the average y of the rows where x is 3 and 4.', 'Which end of the strip is in, and which is out?', gives=(16 + 40) / 2), Mistake('averages x', '{got} is the average x of the rows in the strip.', 'x picks the rows. Which column are you predicting?', gives=(2 + 3) / 2), Mistake('gives the total', '{got} is the total of the y values in the strip.', 'One more step turns a total into an average.', gives=10 + 16)], advice="Find the strip's two ends, list the rows whose x is in it, then average their y.")
    question.check(env)

