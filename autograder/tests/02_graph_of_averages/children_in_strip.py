from otter.test_files import test_case

OK_FORMAT = False

name = "children_in_strip"
points = 1
all_or_nothing = True

@test_case(points=None, hidden=False)
def test_children_in_strip(env):
    from regression_labs import datasets
    from regression_labs.checks import Mistake, Value
    parents, children = datasets.heights().columns

    def count(values, half_width):
        return int((abs(values - 70.48) < half_width).sum())
    question = Value('children_in_strip', count(parents, 0.6), mistakes=[Mistake('counts the whole table', '{got} is the number of rows in the whole table.', '`where` makes a new table, and leaves the old one alone. Count the rows of the new one.', gives=len(parents)), Mistake('selects on y', '{got} is the number of children whose own height is within 0.6 inches of 70.48.', 'The strip is about the parents. Which column should pick the rows?', gives=count(children, 0.6)), Mistake('halves the half-width', '{got} is the number within 0.3 inches of 70.48.', 'The half-width is the distance from the centre to each end.', gives=count(parents, 0.3)), Mistake('keeps the half-inch strip', '{got} is the number in the shaded strip, which reaches half an inch to each side.', 'This strip is a little wider. Where are its two ends?', gives=count(parents, 0.5)), Mistake('exact matches only', '{got} is the number whose midparent height is exactly 70.48.', "`are.between` takes the strip's lower end and its upper end, not a centre and a half-width.", gives=(parents == 70.48).sum())], advice="Work out the strip's two ends. Keep the rows whose `MidParent` is between them, lower end first, and count.")
    question.check(env)

