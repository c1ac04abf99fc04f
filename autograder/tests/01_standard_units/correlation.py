from otter.test_files import test_case

OK_FORMAT = False

name = "correlation"
points = 2
all_or_nothing = True

@test_case(points=None, hidden=False)
def test_correlation(env):
    from regression_labs.checks import unpack
    question = unpack('eNqFjkEOAjEIRe/CujHjHbwFaSaI6DSDUwOdlfHu0iZudOEKPp/3ARGYVCEh+EImF0jHHIKrmSi1UrfuafE2KjWx3nxD0w8Uk+cr5/yh89AJEcr9US3iwORm4h7rs9LZD7wIrx4G191c5uu+8QjrIf+pk7COb+LqG8gJSnY=')
    question.check(env)

@test_case(points=None, hidden=True)
def test_correlation_hidden(env):
    from regression_labs.checks import unpack
    question = unpack('eNqFjkEKAjEMRe+SdZERRXDvLUoYaoxOMU4l6awG725acKMLV8nn814SI1ASgRDBpqR8gbBFD1RUWVLNZW6dZKt9psralm9o+IEOx/2ww7C+EPFjwJ5DjJAfz6KuBOWbspkjo6SzbWhiupsXVBY1Hq/LTF3YJP+pE5P0j/zqG6kbS0w=')
    question.check(env)

