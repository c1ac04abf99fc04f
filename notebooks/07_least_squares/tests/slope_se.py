from otter.test_files import test_case

OK_FORMAT = False

name = "slope_se"
points = 2
all_or_nothing = True

@test_case(points=None, hidden=False)
def test_slope_se(env):
    from regression_labs.checks import unpack
    question = unpack('eNqFjjEOwjAMRe/iOUJwB25hRVEwpo1qmspOJ8TdcSIxwNLJfvp630YEyiIQEGzOyncIl9hB6sbJuAdSrI2ZG2tf/o3zr+H4escYv2ocHBChPLeq3gXKk7JZqWuSfLMTzUyLeUB1V+P02FdqnkIvObauTDJe8asfyAxH5g==')
    question.check(env)

