from otter.test_files import test_case

OK_FORMAT = False

name = "worst_overestimate"
points = 1
all_or_nothing = True

@test_case(points=None, hidden=False)
def test_worst_overestimate(env):
    from regression_labs.checks import unpack
    question = unpack('eNqFUNtuwyAM/ReesygjJG33XO0nIoQoIQuaEypMNk1V/30OW1Q2qeoTPva5YHcdMxqAFR3DUQfbs0JIAp8+YFT+wwaL0U062pUCDmN6CYe1+K+t7mnnBUAWF3ZaHPSo/MxebqpaXqWUmz9Vlyuhjrnp7AMFsmDfyAudnxXoE5ZmtOYdafDqw8RW5T0qdQYXH1EIun7RgInYO5O2jMsZ7K9BtuNz+uo2NCMtpDYDVjzV5b4+CF61om2E2Dc8Z9+CMkP+x3BwQxzVF7XbssoH6GfMgnjZ8FZU/MDFTvBdJX5sHt/saA2kYLr5N/zSqZo=')
    question.check(env)

from regression_labs.handed import use_handed_test
use_handed_test(globals())
