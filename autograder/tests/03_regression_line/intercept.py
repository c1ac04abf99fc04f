from otter.test_files import test_case

OK_FORMAT = False

name = "intercept"
points = 2
all_or_nothing = True

@test_case(points=None, hidden=False)
def test_intercept(env):
    from regression_labs.checks import unpack
    question = unpack('eNqFjjEOwzAIRe/CbFXNHXoLC0UuoY1VakfgTFXvXuIqS5ZM8Pn/ATECJREIEWxOyhOEAV3k0liJl7Y5ku1fkw+35ohcD4jrzxcRdxa7DtFD76WqJ0D5qWyWaxkl3e1CM9PL3KC6qvH4WAs1d6GvPqVuTNJ/8as/eORIzg==')
    question.check(env)

@test_case(points=None, hidden=True)
def test_intercept_hidden(env):
    from regression_labs.checks import unpack
    question = unpack('eNqFjjEOwjAMRe/iOUIUOnAAbhFZVXANjQhJZadTxd1xg1i6MNnf/z/b3gOFlMB50CkIj+A6NBFzZSGe6+akqN8abLg1e+S4Qy79qTujW9+I+OOxaect+JqLWAqEH8KqseQhhZseaGJ6qhlUFlEe7kumai609X+pK1Nq/9jVD1FUSaA=')
    question.check(env)

