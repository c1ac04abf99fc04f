from otter.test_files import test_case

OK_FORMAT = False

name = "impossible_plot"
points = 1
all_or_nothing = True

@test_case(points=None, hidden=False)
def test_impossible_plot(env):
    from regression_labs.checks import unpack
    question = unpack('eNp9jkEKwkAMRe+S9SAK3kDxEkMo0xicwdSUpDvx7k1buhFxlXz+fz/JGaiIQMrgtRjfIZ0wRBtGdW+9cDeKTosvzbdZJrZl+QaPP8EzpvcHEfcGXHXKW9QiAcYP44D01Unp/UCV6elhXKo24pvaAHv3f+DKJOszcXAG4mRLaQ==')
    question.check(env)

