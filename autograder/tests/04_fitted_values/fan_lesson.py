from otter.test_files import test_case

OK_FORMAT = False

name = "fan_lesson"
points = 1
all_or_nothing = True

@test_case(points=None, hidden=False)
def test_fan_lesson(env):
    from regression_labs.checks import Choice, Mistake
    question = Choice('fan_lesson', 4, {1: Mistake('confuses spread with a bend', 'A line is off centre where the residuals sit mostly on one side of zero. These do not.', 'Picture a thin strip at 2 miles and another at 18. Where is the middle of each?'), 2: Mistake('sees only the top of the fan', 'Long journeys have large positive residuals, but large negative ones too.', 'Picture a thin strip at 18 miles. Where is its middle, and how tall is it?'), 3: Mistake('assumes an even spread', 'That would be so if the band were equally thick all the way along.', 'Read off the highest and lowest residuals near 2 miles, and then near 18.')}, why="With a fan, no single 'give or take' suits every prediction.")
    question.check(env)

