from otter.test_files import test_case

OK_FORMAT = False

name = "low_strip_average"
points = 1
all_or_nothing = True

@test_case(points=None, hidden=False)
def test_low_strip_average(env):
    from regression_labs.checks import unpack
    question = unpack('eNqFjkEKAjEMRe+SdREFb+DgJUoosYZpMWOHpOhCvLttwc2AuMr/JO//eA+RRMB5sETKV3AHbEbKM1jVvAZ6sNLM/UKy1TGpsnaxRfc/0CO61xsRvxk4vPMe8rIWbaGgPCub5XIPQhfbxcTxZm1xSiVHPhddoPP/gYmjjHda4QcwGkz5')
    question.check(env)

