from otter.test_files import test_case

OK_FORMAT = False

name = "grade_gap"
points = 1
all_or_nothing = True

@test_case(points=None, hidden=False)
def test_grade_gap(env):
    from regression_labs.checks import Mistake, Value
    gap = 0.7 * 10 - 0.1 * 25
    question = Value('grade_gap', gap, mistakes=[Mistake('takes the 45-degree line', '-15 is the gap between the two grades that you were told, each trusted in full.', 'Give each piece of news only the weight that it deserves.', gives=-15), Mistake('shrinks towards zero', '{got} comes from multiplying each whole grade by r, which pulls it towards 0.', 'Predictions are pulled towards the average. How far above that is each grade?', gives=0.7 * 80 - 0.1 * 95), Mistake('answers in SDs', '{got} is the right gap, but in SDs.', 'How many grade points make one SD?', gives=gap / 10), Mistake('sign flipped', "{got} is Ben's prediction minus Ana's.", 'Look at the order of the subtraction.', gives=-gap), Mistake('weights by 1 - r', '{got} gives the maths grade a weight of 0.3 and the pottery grade 0.9.', 'The higher the correlation, the more of the news you keep.', gives=0.3 * 10 - 0.9 * 25), Mistake('gives one prediction', "{got} is Ana's predicted grade.", "Predict Ben's too, and compare them.", gives=70 + 0.7 * 10)], advice='For each student: grade to standard units, then predict, then back to grade points.')
    question.check(env)

