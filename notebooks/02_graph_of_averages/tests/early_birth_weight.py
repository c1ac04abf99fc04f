from otter.test_files import test_case

OK_FORMAT = False

name = "early_birth_weight"
points = 1
all_or_nothing = True

@test_case(points=None, hidden=False)
def test_early_birth_weight(env):
    from regression_labs.checks import unpack
    question = unpack('eNp9kdFugyAUht+Fa2NAJrS7XvYShhBEJmQUDeCapum772jb6Jo4buDA95/856dpkFbeo6JByapoOlRQAYVR0V9k62K28mxcb/OMeJfuu8omzodXLd7Thsl7UVxROznfJTkE9L6qKnETQjz7w+l6g6pB7jQOEcQomj6alNwQpFdtKrU1+jvBw+cQT2hW7qFwk3J0o1Q/JqreLHDn9DJGnkZvgMguXORfrCC0XIZ5MtqC8WiCdOGOAnKst8RLg3U8IraYVf5Lnl0H4aQO/OGy4rxmhBB8ZDVlfAtnyPfh7AG/EY4rTik+MEoqTNgO7gKEBAp2KCvKN0v8F9ea7IfRfrEPP/ML2ui2eg==')
    question.check(env)

from regression_labs.handed import use_handed_test
use_handed_test(globals())
