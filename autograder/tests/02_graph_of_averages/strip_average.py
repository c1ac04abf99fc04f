from otter.test_files import test_case

OK_FORMAT = False

name = "strip_average"
points = 2
all_or_nothing = True

@test_case(points=None, hidden=False)
def test_strip_average(env):
    import numpy as np
    from datascience import Table
    from regression_labs import strip_average
    from regression_labs.checks import Case, Function, Mistake
    small = Table().with_columns('Hours', [1, 2, 3, 4, 5, 6], 'Score', [2, 5, 6, 13, 24, 40])
    mixed = Table().with_columns('Growth', [3.5, -8.25, 1.0, 7.75, -2.5, 12.0, -0.5, -6.0, 4.25], 'Batch', np.arange(9), 'Cold', [-1.5, -0.75, -2.25, 0.5, -1.25, -3.0, -2.25, -1.75, -0.75])
    cases = [Case('a table where x is 1, 2, 3, 4, 5, 6 and y is 2, 5, 6, 13, 24, 40, with centre 3.5 and half-width 1.5', (small, 'Hours', 'Score', 3.5, 1.5)), Case('an unsorted table with extra columns and negative values', (mixed, 'Cold', 'Growth', -1.5, 0.75)), Case('a strip that holds only one row', (small, 'Hours', 'Score', 4, 0.25)), Case('a strip that reaches past the smallest x', (small, 'Hours', 'Score', 1, 3)), Case('a strip with no row on either end', (mixed, 'Cold', 'Growth', -0.5, 1.125))]

    class Strip:

        def __init__(self, t, label_x, label_y, centre, half_width):
            self.t, self.x, self.y = (t, t.column(label_x), t.column(label_y))
            self.gap, self.centre, self.half = (self.x - centre, centre, half_width)
            self.rows = self.within(half_width)

        def within(self, half):
            return (-half <= self.gap) & (self.gap < half)

        def mean(self, rows, of=None):
            return (self.y if of is None else of)[rows].sum() / rows.sum()

        def between(self, low, high):
            """As `are.between` does it: `low` is in, even when it is above `high`."""
            return (self.x == low) | (low < self.x) & (self.x < high)

        def y_near_centre(self):
            return (-self.half <= self.y - self.centre) & (self.y - self.centre < self.half)
    ends = 'The lower end is in and the upper end is out. `are.between` does just that.'
    sides = 'The strip should run from one half-width below the centre to one half-width above it.'
    roles = '`label_x` picks the rows, and `label_y` is what you average.'
    formulas = [('both ends in', 'It counts the rows that are exactly on the upper end.', ends, lambda s: s.mean(abs(s.gap) <= s.half)), ('both ends out', 'It leaves out the rows that are exactly on the lower end.', ends, lambda s: s.mean(abs(s.gap) < s.half)), ('wrong end in', 'It leaves out the lower end, and counts the upper end.', ends, lambda s: s.mean((-s.half < s.gap) & (s.gap <= s.half))), ('fixed half-width', 'Its strip always reaches 0.5 to each side.', 'Use the `half_width` that is passed in.', lambda s: s.mean(s.within(0.5))), ('halves the half-width', 'Its strip is half as wide as it should be.', sides, lambda s: s.mean(s.within(s.half / 2))), ('doubles the half-width', 'Its strip is twice as wide as it should be.', sides, lambda s: s.mean(s.within(s.half * 2))), ('upper half only', 'Its strip starts at the centre.', sides, lambda s: s.mean(s.rows & (s.gap >= 0))), ('lower half only', 'Its strip stops at the centre.', sides, lambda s: s.mean(s.rows & (s.gap < 0))), ('no lower end', 'It averages every row below the upper end, however far below.', sides, lambda s: s.mean(s.gap < s.half)), ('no upper end', 'It averages every row from the lower end up, however far up.', sides, lambda s: s.mean(s.gap >= -s.half)), ('takes the arguments for the ends', 'Its strip runs from `centre` to `half_width`, as if they were the ends.', sides, lambda s: s.mean(s.between(s.centre, s.half))), ('ends in the wrong order', 'It keeps only the rows on the upper end, as `are.between` does if that end comes first.', sides, lambda s: s.mean(s.between(s.centre + s.half, s.centre - s.half))), ('column by position', "It averages the table's second column, whichever one is asked for.", roles, lambda s: s.mean(s.rows, s.t.column(1))), ('exact matches only', 'It averages only the rows whose x is exactly the centre.', sides, lambda s: s.mean(s.gap == 0)), ('averages x', 'That is the average x in the strip.', roles, lambda s: s.mean(s.rows, s.x)), ('selects on y', 'It picks the rows by their y.', roles, lambda s: s.mean(s.y_near_centre())), ('labels swapped', 'It picks the rows by their y, and averages their x.', roles, lambda s: s.mean(s.y_near_centre(), s.x)), ('averages the whole table', 'That is the average y of the whole table.', '`where` makes a new table, and leaves `t` alone. Take the column from the new one.', lambda s: s.y.mean()), ('gives the total', 'That is the total of y in the strip.', 'One more step turns a total into an average.', lambda s: s.y[s.rows].sum()), ('divides by all the rows', "That is the strip's total over the number of rows in the whole table.", 'How many values went into the total?', lambda s: s.y[s.rows].sum() / len(s.y)), ('gives the count', 'That is the number of rows in the strip.', 'The prediction is the average of their y values.', lambda s: s.rows.sum()), ('takes the median', 'That is the median y in the strip.', 'In this course, average means the mean.', lambda s: np.median(s.y[s.rows])), ('forgets to average', 'Those are the y values in the strip.', 'Turn them into one prediction.', lambda s: s.y[s.rows])]
    mistakes = [Mistake(name, problem, advice, gives=gives) for name, problem, advice, gives in formulas]
    mistakes += [Mistake('tests a whole array at once', '`and`, `if` and `a <= x < b` each need one True or False, not an array of them.', '`t.where` with `are.between` tests the rows one by one.', raises='truth value of an array'), Mistake('fixed column label', 'It asks for a column called `{label}`, and this table has none.', 'Use the table and the labels that are passed in, with no quotes round their names.', raises='label "(?P<label>.*)" not in labels'), Mistake('averages a table', 'NumPy was asked to add up text, as happens when it is given a table or a label.', '`.column(label)` gives an array of numbers. `.select(label)` gives another table.', raises='not compatible with add.reduce')]
    question = Function('strip_average', strip_average, cases, mistakes=mistakes, view=Strip)
    question.check(env)

@test_case(points=None, hidden=True)
def test_strip_average_hidden(env):
    import numpy as np
    from datascience import Table
    from regression_labs import strip_average
    from regression_labs.checks import Case, Function
    generator = np.random.default_rng(41962)
    eighths = generator.permutation(np.arange(45) % 30) / 8 - 2
    whole = generator.permutation(np.arange(30) % 17) * 2 + 140
    tides = Table().with_columns('Catch', generator.normal(-5, 20, 45), 'Tide', eighths)
    shops = Table().with_columns('Visitors', whole, 'Day', np.arange(30), 'Sales', generator.integers(900, size=30))
    cases = [Case('a strip with rows on both ends', (tides, 'Tide', 'Catch', -0.875, 0.375)), Case('a strip centred on zero', (tides, 'Tide', 'Catch', 0, 1.25)), Case("a narrow strip between two rows' values", (tides, 'Tide', 'Catch', 1.3125, 0.0625)), Case('whole numbers with rows on both ends', (shops, 'Visitors', 'Sales', 153, 7)), Case('a strip that ends on the largest x', (shops, 'Visitors', 'Sales', 168, 4)), Case('a strip that holds every row', (shops, 'Visitors', 'Sales', 150.5, 64))]
    question = Function('strip_average', strip_average, cases, hidden=True)
    question.check(env)

