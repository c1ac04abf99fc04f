from otter.test_files import test_case

OK_FORMAT = False

name = "slope"
points = 2
all_or_nothing = True

@test_case(points=None, hidden=False)
def test_slope(env):
    from regression_labs.checks import unpack
    question = unpack('eNqFTksOAjEIvQvrxugdvAUhk4o404jTCXRWxrtLm5gYN654j/cBROCsCgnBl2xyhXSiTrRu0rdavI2Zm1gHv/bjlz3w80VEnxwNnhChPLZqUQQms4l7qeuk+eIHXoTvHgLX3Vym275yCxV6yf/UWVjHH3H1Der4RXg=')
    question.check(env)

