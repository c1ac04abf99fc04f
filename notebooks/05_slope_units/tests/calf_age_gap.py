from otter.test_files import test_case

OK_FORMAT = False

name = "calf_age_gap"
points = 1
all_or_nothing = True

@test_case(points=None, hidden=False)
def test_calf_age_gap(env):
    from regression_labs.checks import unpack
    question = unpack('eNqFUstuwyAQ/BfOyMJvu+eqP2EhhMnGRgWDALeHKP9ejBrZUZKWC8vuzOyLYUCCK4XwgPzMHZwQrihOzjPjE7CJ2y2opA/p5gEcwo8s8shaVqUovqBxlerkmVnQ244v6ZVSelOO1uUaXwOS2hoXUyEHkwPvpVmY4qPPxAzi08fAh3EabcxX0OjxylhgZ2c086vW3Enw/3FsrEuK8Iy1+bdmw2oVvJI/DCNPnd3QI/ceAkukOKisOAZfZD2IFc/E5BL3IMDGsqqMHAEagpNiz9aUHam6qiaky+smv0vu4EumEbiE7O9Od0TOIKf5t8rvZCPclFlT521fkL4v87bta/rXiPcNvoNQqbf4A34AQYXXPg==')
    question.check(env)

from regression_labs.handed import use_handed_test
use_handed_test(globals())
