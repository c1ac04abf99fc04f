from otter.test_files import test_case

OK_FORMAT = False

name = "curve_lesson"
points = 1
all_or_nothing = True

@test_case(points=None, hidden=False)
def test_curve_lesson(env):
    from regression_labs.checks import Choice, Mistake
    question = Choice('curve_lesson', 2, {1: Mistake('takes what always holds as evidence', 'Both facts hold for every regression line, good or bad, so they are no evidence.', 'Look at the shape of the residual plot. Could you guess a miss from the speed?'), 3: Mistake("reads the residual's sign backwards", 'If the line predicted too long a distance, the dots there would be below it.', 'Find 75 mph in the left panel. Which is higher, the dots or the line?'), 4: Mistake('thinks that another line would do', 'A steeper line would miss by less at one end and by more at the other. The U would tilt, but it would stay.', 'Can any straight line be below the dots at both ends and still go through them all?')}, why='A high r does not show that a trend is straight. The residual plot is the place to look.')
    question.check(env)

