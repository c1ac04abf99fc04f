from otter.test_files import test_case

OK_FORMAT = False

name = "extra_fall"
points = 1
all_or_nothing = True

@test_case(points=None, hidden=False)
def test_extra_fall(env):
    from regression_labs import simulate
    from regression_labs.checks import Mistake, Value
    first, second, group = simulate.supplement_trial(seed=4).columns
    falls, high, placebo = (first - second, first >= 160, group == 'Placebo')
    treated, untreated = (falls[high & ~placebo].mean(), falls[high & placebo].mean())
    question = Value('extra_fall', treated - untreated, tolerance=0.002, mistakes=[Mistake('commits the regression fallacy', "{got} is the whole fall in the supplement's high group.", "How much of that would have come anyway? Find the same fall for the placebo's rows.", gives=treated), Mistake("gives the placebo's fall", "{got} is the fall in the placebo's high group.", 'One step is left: compare it with `supplement_fall`.', gives=untreated), Mistake('compares with the whole placebo group', "{got} compares the supplement's high group with all 500 who took the placebo.", 'A fair comparison chooses both groups by the same rule.', gives=treated - falls[placebo].mean()), Mistake('mixes the two groups', "{got} compares the supplement's high group with the high readers of the whole trial.", "Keep only the placebo's rows first.", gives=treated - falls[high].mean()), Mistake('sign flipped', "{got} is the placebo's fall minus the supplement's.", 'Look at the order of the last subtraction.', gives=untreated - treated), Mistake('adds the falls', "{got} is the two groups' falls added together.", 'A fall is the first reading minus the second, in both groups. Check each sign.', gives=treated + untreated)], advice="Repeat the cell above for the placebo's rows of `volunteers`, then compare the two falls.")
    question.check(env)

