from otter.test_files import test_case

OK_FORMAT = False

name = "coaching_gain"
points = 1
all_or_nothing = True

@test_case(points=None, hidden=False)
def test_coaching_gain(env):
    from regression_labs.checks import Form
    question = Form('coaching_gain')
    question.check(env)

@test_case(points=None, hidden=True)
def test_coaching_gain_hidden(env):
    from regression_labs.checks import Mistake, Value
    predicted = 60 + 0.75 * (38 - 60)
    question = Value('coaching_gain', 46 - predicted, tolerance=0.025, mistakes=[Mistake('commits the regression fallacy', '8 is the whole rise, some of which would have come without coaching.', 'Predict the second score of pupils who were 22 points below average on the first.', gives=8), Mistake('gives the prediction', '{got} is the score predicted without coaching.', 'Compare it with the score that they really got.', gives=predicted), Mistake('gives the regression effect', '{got} is the rise that is predicted without coaching.', 'The question asks for the part of the rise that is left over.', gives=predicted - 38), Mistake('shrinks towards zero', '{got} comes from a prediction of r times 38, which is pulled towards 0.', 'Predictions are pulled towards the average.', gives=46 - 0.75 * 38), Mistake('weights by 1 - r', "{got} comes from keeping only a quarter of the pupils' distance from the average.", 'r is the fraction of that distance that is kept.', gives=46 - (60 - 0.25 * 22)), Mistake('sign flipped', '{got} would mean that they did worse than predicted.', 'Look at the order of the last subtraction.', gives=predicted - 46), Mistake('regresses all the way', "{got} compares them with the school's mean, which is the prediction when r is 0.", 'What weight does their first test deserve when r is 0.75?', gives=46 - 60), Mistake('answers in SDs', '{got} is in SDs.', 'The question asks for points.', when=lambda got: abs(got - (46 - predicted) / 12) < 0.005)], advice='Predict their second score from r, as you did for Ana and Ben, and compare 46 with it.')
    question.check(env)

