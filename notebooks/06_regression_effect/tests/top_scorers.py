from otter.test_files import test_case

OK_FORMAT = False

name = "top_scorers"
points = 1
all_or_nothing = True

@test_case(points=None, hidden=False)
def test_top_scorers(env):
    from regression_labs.checks import unpack
    question = unpack('eNqFzkEKAjEMBdC7ZF1kBG+gzCVKGGoMtpgxQ9KdePdpC2504Sr5hJckRqAkAiGC52R8g3DEFqpui5Mam/eZFK+jpsrWm280/aAThtcbET8aRw4xQlk3tbYOjO/G7kWfi6SrHygzPRqFc9ZCPKut0P1/cGGS8Ug7uANHbEgl')
    question.check(env)

