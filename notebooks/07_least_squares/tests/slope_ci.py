from otter.test_files import test_case

OK_FORMAT = False

name = "slope_ci"
points = 2
all_or_nothing = True

@test_case(points=None, hidden=False)
def test_slope_ci(env):
    from regression_labs.checks import unpack
    question = unpack('eNqFjjEOwjAMRe/iOUJwB25hRVEwpo1qmspOJ8TdcSIxwNLJfvp630YEyiIQEGzOyncIl9hB6saJSg+kWBszN9a+/BvnX8Px9Y4xftU4OCBCeW5VvQuUJ2WzUtck+WYnmpkW84Dqrsbpsa/UPIVecmxdmWS84lc/uXxHzg==')
    question.check(env)

