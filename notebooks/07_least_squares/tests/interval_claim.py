from otter.test_files import test_case

OK_FORMAT = False

name = "interval_claim"
points = 1
all_or_nothing = True

@test_case(points=None, hidden=False)
def test_interval_claim(env):
    from regression_labs.checks import unpack
    question = unpack('eNqFjkEKAjEMRe+SdREFb6B4iRKGWMO0mE4lGdyIdzctuJEBV8nn57+fGCGRCIQIlkn5BuGALsqysj5JpiRUarel2DomudOX39x+K3fE8Hoj4heAQ4fol/XR1ImgPCublbZMQlfbpczpbm6cciuJL00rDPTfwJm9tf/ihR8PdkpT')
    question.check(env)

