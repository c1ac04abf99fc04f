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

@test_case(points=None, hidden=True)
def test_residuals_hidden(env):
    from regression_labs.checks import unpack
    question = unpack('eNqFzs0KwjAMB/B3ybmIH+Dw7luUMGoWXTGu0rQn8d2XFrzs4in5E35JvAcKIuA86BwyT+AOaCGzxqkG0TaRqKXXUDi3Zkv2G3IcTpczus8XEX8ee3beQ3y9U7aFJh6GNKZllHDTHc1MT+NAqWbl8V4XKjaFtuS/ujJJ/8eurlNVSaU=')
    question.check(env)

