from otter.test_files import test_case

OK_FORMAT = False

name = "standard_slope"
points = 1
all_or_nothing = True

@test_case(points=None, hidden=False)
def test_standard_slope(env):
    from regression_labs.checks import unpack
    question = unpack('eNqNU0Fu2zAQ/MqCZ0WIneRSoAiK+tBLkUMC9GAIASOuRSI0VyFpq0aRv3dI12jqOHAvkkjNcGZ2l8ul6rX3qlmqZHVko5qrriyyDkZH85i8jFx+e5dyfevMsXwc8+aneFdvALOua36pye7UJ3UXmO4XtNrEbDmS9hIGcoF+0iCcaHLZUgQivYfsGpJAestRD9yq167rDvaKwCtWS+XWo0T4VZGHyCk5CY9eP6W2t9w/J/z4DoJ+ZlXIxvU1W96MHqZnJ9JdAlfsB71m+C/URDBG1zcXpmgweRdAVmOUJ89rgL5QrQLJimbk9nCjk2VTsS09YCPl6MZDHMQV72UilxHS72iyHFAIkGctztZm6/qif88Z21nosr1p6RsY1g32IJLEu70G6Yyafqb5bSnU34jz8xHTywb7ieJxprpfpALDNZ6Dzm7LDWShDsEq3MvGmz+QFZRO27+o/n9Y11ua9I6M8LsIgzSEqSL7JiXq80Gy6/PJXICpfJzsoVifqus1ultdVP2UmccygXtnvZeNoYFxgBdJHP9JtkAbEW0VZY2mZ5lwGRK6RItTyVCGw+kCEu4WLtftYabPD/FXK0X2/8AL7n2tB07/DXlqUg0=')
    question.check(env)

