from otter.test_files import test_case

OK_FORMAT = False

name = "no_false_cure"
points = 1
all_or_nothing = True

@test_case(points=None, hidden=False)
def test_no_false_cure(env):
    from regression_labs.checks import Choice, Mistake
    question = Choice('no_false_cure', 1, {2: Mistake('thinks that only extremes regress', 'That makes the fall smaller, but the group is still above average, so it still falls.', 'Set the cut-off to 130 and read the title. Then try the other slider.'), 3: Mistake('trusts the most extreme cases', 'The further a group is from the average, the further it has to fall back.', 'Raise the cut-off and read the title. Then try the other slider.'), 4: Mistake('takes the effect for a fluke', 'More people would only measure the same fall more exactly. Your 300 trials held 150,000.', 'Find a setting of the sliders that puts the diamond on the dashed line.')}, why='With no noise, r is 1. The regression effect is there whenever the correlation is less than perfect.')
    question.check(env)

