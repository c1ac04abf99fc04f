from otter.test_files import test_case

OK_FORMAT = False

name = "metric_slope"
points = 1
all_or_nothing = True

@test_case(points=None, hidden=False)
def test_metric_slope(env):
    from regression_labs import datasets, slope, slope_from_summaries
    from regression_labs.checks import Mistake, Value
    imperial = slope(datasets.babies(), 'Maternal Height', 'Maternal Pregnancy Weight')
    kg, cm = (0.4536, 2.54)
    question = Value('metric_slope', imperial * kg / cm, builds_on={'slope_from_summaries': slope_from_summaries}, tolerance=0.004, mistakes=[Mistake('converts only the rise', '{got} is in kilograms per inch.', 'The run needs converting too.', gives=imperial * kg), Mistake('converts only the run', '{got} is in pounds per centimetre.', 'The rise needs converting too.', gives=imperial / cm), Mistake('multiplies by both factors', '{got} is the slope multiplied by both factors.', 'A centimetre is a shorter step than an inch. Does the line rise more over it, or less?', gives=imperial * kg * cm), Mistake('converts backwards', '{got} has both conversions the wrong way round.', 'Write the rise in kilograms and the run in centimetres, and then divide.', gives=imperial / kg * cm), Mistake('uses the other table', '{got} is the metric slope of the NHANES 2017-18 women.', 'Start from `pounds_per_inch`, which belongs to the mothers.', gives=slope(datasets.nhanes_women(), 'Height', 'Weight') * kg / cm), Mistake('divides by both factors', '{got} is the slope divided by both factors.', 'A kilogram is more than a pound. Is the same rise more kilograms, or fewer?', gives=imperial / kg / cm)], advice='The line rises 3.5728 pounds over a run of 1 inch. Put each of those in metric units.')
    question.check(env)

