from otter.test_files import test_case

OK_FORMAT = False

name = "residuals"
points = 2
all_or_nothing = True

@test_case(points=None, hidden=False)
def test_residuals(env):
    from regression_labs.checks import unpack
    question = unpack('eNqFjkEOwzAIBP/C2arSP/QXFopcQhMrNK7APlX9e7GlXnLpCVbL7BIjUBKBEMG2pLxAuKILZctLS2LdkWx1zFRZ+3JGphPi+v1BxB+LQ4cYIT9fRT3Mr1cHLJdjlnS3C21Mu6NApanx/GgHVXehh/ynbkwyfvHWL3aMSMo=')
    question.check(env)

