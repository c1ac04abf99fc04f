from otter.test_files import test_case

OK_FORMAT = False

name = "daughters_r"
points = 1
all_or_nothing = True

@test_case(points=None, hidden=False)
def test_daughters_r(env):
    from regression_labs.checks import unpack
    question = unpack('eNqFUdtuhCAQ/ReerVFUxD5v+hOGEBbISopoGEwfNvvvHW0atZu2kxDmcubMre+JVt6TrCcwqGgNyWqBhlHLbUg2goxrzDtI26/Qtyo/k4qnpLB4L7I7uS7OG5BTIK87vBIPIcQ3MWr3B1o9ceM8RaxEor1FC+CmIL26Qq4Hq98BA29THMma+RsUPZBUMCoauQSX4D+0nmK0OBi6Nqhxeps1LbO3W3xV5OjMjM0HjLEuL2ixSykOcBiwkNQDTi3BYIGXMue8aWta8YpR2qCc8OdmDzstxTPvVwsgXcCNIJqxvClqxpqqrXhXcCpOne+THXjpiTfKD5eGaUkSn3freYu8W4U1yMprTnkr/trhfpyL1X6rgcf9BA8sxwY=')
    question.check(env)

from regression_labs.handed import use_handed_test
use_handed_test(globals())
