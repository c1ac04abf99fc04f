from otter.test_files import test_case

OK_FORMAT = False

name = "fit"
points = 2
all_or_nothing = True

@test_case(points=None, hidden=False)
def test_fit(env):
    from regression_labs.checks import unpack
    question = unpack('eNqFTksOwkAIvQvrial38BaENCNSOyl2DExXxrvL1OjCjSve430AETirQkLwOZtcIB0pyFRa32nx98xNrINf8/A1B3o8ieiTop0nRCi3e7VwgMnVxL3UddR89gPPwouHwHUzl3HaVm6hQi/5nzoJ6/5FXH0BoRNDuA==')
    question.check(env)

@test_case(points=None, hidden=True)
def test_fit_hidden(env):
    from regression_labs.checks import unpack
    question = unpack('eNqFjkEOwkAIRe/CemJsYtQDeIsJaUakdiJ2DExXjXeXqdGFG1fw+e8DMQIlEQgRbEzKFwgduhhybTPJ9q6psrbmF95+4X133B0wLE9E/CRx1SFGyPdHUadA+apslsvUSzrbhkamm7lBZVbjfpgnqu5CW/I/dWKS9RO/+gJpGUSS')
    question.check(env)

