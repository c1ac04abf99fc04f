from otter.test_files import test_case

OK_FORMAT = False

name = "steeper_study"
points = 1
all_or_nothing = True

@test_case(points=None, hidden=False)
def test_steeper_study(env):
    from regression_labs.checks import unpack
    question = unpack('eNqFjkEKQjEMRO+SdREFb6B4iRA+NT/YYr79JHUh4t1tC25EcDUZhpcZROCoCgHBUzSZIeyomyqyik1e7/Ojp5q9Do1VrB/f2PYHtqfwfBHRh6fhAyLkZS3WHoLJxcQ9l9uk8ewbTsJXb8EhlcxyKrZA5/8DR2EdU1rhG5/iSd8=')
    question.check(env)

