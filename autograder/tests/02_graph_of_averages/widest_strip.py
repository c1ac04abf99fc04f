from otter.test_files import test_case

OK_FORMAT = False

name = "widest_strip"
points = 1
all_or_nothing = True

@test_case(points=None, hidden=False)
def test_widest_strip(env):
    from regression_labs.checks import Choice, Mistake
    question = Choice('widest_strip', 1, {2: Mistake('thinks that wider is always better', 'They get steadier, but the extra children come from parents less and less like the couple.', 'Set the half-width to 12. Compare the predictions at centres of 65 and 75.'), 3: Mistake('thinks that wide strips are noisy', 'The children in a wide strip differ, but an average of many is steadier than an average of few.', 'Compare the diamonds at half-widths of 0.05 and 12.'), 4: Mistake('thinks that wide strips steepen the graph', 'Wide strips overlap, so short and tall parents get averages of much the same children.', 'Step the half-width from 1 up to 12, and watch the two ends of the graph.')}, why='Once every strip holds the whole table, the graph is flat and the trend is lost.')
    question.check(env)

