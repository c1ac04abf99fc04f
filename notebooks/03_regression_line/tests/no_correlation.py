from otter.test_files import test_case

OK_FORMAT = False

name = "no_correlation"
points = 1
all_or_nothing = True

@test_case(points=None, hidden=False)
def test_no_correlation(env):
    from regression_labs.checks import unpack
    question = unpack('eNqFjkEKAjEMRe+SdZERvIEylyhhqDHYYmYiSXfi3actuBHBVfL5ef8nRqAkAiGC52R8g3DEJjZdSM1YUi26dVuK1zFTZevLNzf94k4YXm9E/ATg0CFGKOtTrSWC8d3YvZ0vkq5+oMz08GacsxbiWW2Fzv8HLkwyfmmFOybMSns=')
    question.check(env)

