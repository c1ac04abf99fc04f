from otter.test_files import test_case

OK_FORMAT = False

name = "r_without_outlier"
points = 1
all_or_nothing = True

@test_case(points=None, hidden=False)
def test_r_without_outlier(env):
    from regression_labs import correlation, datasets, standard_units
    from regression_labs.checks import Mistake, Value
    quartet = datasets.anscombe()
    sets, x, y = quartet.columns

    def r_of(rows):
        return correlation(quartet.where(rows), 'x', 'y')
    question = Value('r_without_outlier', r_of((sets == 3) & (y < 12)), builds_on={'standard_units': standard_units, 'correlation': correlation}, tolerance=1e-06, mistakes=[Mistake('keeps the outlier', '{got} is r for all eleven points of set 3.', '`where` makes a new table, and leaves the old one alone. Does the table that you pass on have ten rows?', gives=r_of(sets == 3)), Mistake('drops the wrong point', '{got} is r for set 3 without its rightmost point, which fits the pattern.', 'The outlier is the point far above the others. Which column sets it apart?', gives=r_of((sets == 3) & (x < 14))), Mistake('uses all four sets', '{got} is r for the four sets mixed together, without the highest points.', 'Start from `set_three`.', gives=r_of(y < 12)), Mistake('drops too many points', 'That is r without the outlier, but your rule also drops at least one point that fits the pattern.', 'Show the table that your rule leaves. Does it have ten rows?', when=lambda got: any((abs(got - r_of((sets == 3) & (x < end))) < 1e-09 for end in range(7, 14))))], advice='Show the table that your rule leaves. It should have ten rows, and lack only the highest point.')
    question.check(env)

