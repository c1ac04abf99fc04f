from otter.test_files import test_case

OK_FORMAT = False

name = "couple_midparent"
points = 1
all_or_nothing = True

@test_case(points=None, hidden=False)
def test_couple_midparent(env):
    from regression_labs.checks import Mistake, Value
    question = Value('couple_midparent', (70 + 1.08 * 63) / 2, mistakes=[Mistake('takes the plain average', '{got} is the plain average of 70 and 63.', "What did Galton do to the mother's height first?", gives=(70 + 63) / 2), Mistake('scales the father', "{got} is what comes of multiplying the father's height by 1.08.", "Which parent's height did Galton scale up?", gives=(1.08 * 70 + 63) / 2), Mistake('scales both parents', '{got} is what comes of multiplying both heights by 1.08.', 'Only one of them is scaled up. Look at where your brackets are.', gives=1.08 * (70 + 63) / 2), Mistake('halves one height only', "{got} is the father's whole height plus half of the mother's scaled height.", 'Python divides before it adds. Brackets make it add first.', gives=70 + 1.08 * 63 / 2), Mistake('forgets to halve', "{got} is the father's height and the mother's scaled height added together.", 'One more step turns a total into an average.', gives=70 + 1.08 * 63)], advice='Follow the steps for family 001 above, with 70 and 63 in place of 78.5 and 67.')
    question.check(env)

