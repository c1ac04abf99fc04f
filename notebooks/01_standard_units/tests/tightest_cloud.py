from otter.test_files import test_case

OK_FORMAT = False

name = "tightest_cloud"
points = 1
all_or_nothing = True

@test_case(points=None, hidden=False)
def test_tightest_cloud(env):
    from regression_labs.checks import Choice, Mistake
    question = Choice('tightest_cloud', 1, {2: Mistake('reads r = 0 as no scatter', 'An r of 0 does not mean no scatter. It is the loosest of these four clouds.', 'Drag r away from 0, first one way and then the other. What happens to the blob?'), 3: Mistake('overrates r = 0.5', 'At r = 0.5 the cloud has a tilt, but it is still a fat oval.', 'Set each of the four values in turn, and compare how thin the clouds are.'), 4: Mistake('reads negative as weak', '0.75 is the highest of the four numbers, but its cloud is not the thinnest.', 'Compare r = 0.75 with r = -0.75. What does the sign change, and what does it leave alone?')}, why='The sign of r gives the direction. Its distance from 0 gives the tightness.')
    question.check(env)

