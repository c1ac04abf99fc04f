from otter.test_files import test_case

OK_FORMAT = False

name = "low_group_change"
points = 1
all_or_nothing = True

@test_case(points=None, hidden=False)
def test_low_group_change(env):
    from regression_labs import datasets
    from regression_labs.checks import Mistake, Value
    first, second = datasets.blood_pressure().columns
    changes, low = (second - first, first <= 100)
    question = Value('low_group_change', changes[low].mean(), tolerance=0.001, mistakes=[Mistake('leaves out the cut-off', '{got} leaves out the people whose first reading is exactly 100.', '`<=` keeps them, and so does `are.below_or_equal_to`.', gives=changes[first < 100].mean()), Mistake('sign flipped', '{got} is the first reading minus the second.', 'This question asks for the change, so a rise should be positive.', gives=-changes[low].mean()), Mistake('gives readings', "{got} is the group's average second reading.", 'How far is that from their average first reading?', gives=second[low].mean()), Mistake('chooses by the second reading', '{got} is the change for people whose second reading is 100 or less.', 'Choose the group by the first reading.', gives=changes[second <= 100].mean()), Mistake('chooses the group twice', '{got} compares two different groups: the low first readings and the low second readings.', 'Choose the people once, by their first reading, and follow those same people.', gives=second[second <= 100].mean() - first[low].mean())], advice="Keep the low group's rows with `where`, subtract one column from the other, and average.")
    question.check(env)

