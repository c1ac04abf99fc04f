from otter.test_files import test_case

OK_FORMAT = False

name = "sds_nearer"
points = 1
all_or_nothing = True

@test_case(points=None, hidden=False)
def test_sds_nearer(env):
    from regression_labs import correlation, datasets, regression
    from regression_labs.checks import Mistake, Value
    pair = (datasets.heights(), 'MidParent', 'Child')
    r = correlation(*pair)
    question = Value('sds_nearer', 1.5 * (1 - r), tolerance=0.009, mistakes=[Mistake('gives the prediction', "{got} is the child's predicted height in standard units: where the arrow ends.", 'Where does the arrow start? How long is it?', gives=-1.5 * r), Mistake('gives the distance left', '{got} is how far the child is still predicted to be from the average.', 'How far from it were the parents? How much of that distance has gone?', gives=1.5 * r), Mistake('sign flipped', '{got} has the right size, but a length cannot be negative.', 'Take the smaller distance from the larger.', gives=-1.5 * (1 - r)), Mistake('puts the child above average', '{got} would carry the child past the average, to the tall side.', 'With a positive r, short parents have children who are predicted to be short.', gives=1.5 * (1 + r)), Mistake('uses the slope in inches', '{got} comes from the slope in inches per inch.', 'These heights are in standard units. What is the slope there?', gives=1.5 * (1 - regression.slope(*pair)))], advice='Predict the child in standard units. Then compare the two distances from 0.')
    question.check(env)

