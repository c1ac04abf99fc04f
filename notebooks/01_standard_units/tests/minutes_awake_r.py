from otter.test_files import test_case

OK_FORMAT = False

name = "minutes_awake_r"
points = 1
all_or_nothing = True

@test_case(points=None, hidden=False)
def test_minutes_awake_r(env):
    from regression_labs.checks import unpack
    question = unpack('eNqFUdtuhCAQ/ReerVFUxD43/QlDCAukkkU0DGYfNvvvHW0atddJCHM5c+bW90Qr70nWExhUtIZktUBjdGFJFqS6qauVcY17B2n7VbKb42ti8WNiWLwX2Z1cFucNyCmQ5z2lEg8hxCc5avcHWj1x4zxFrEaifYsWwE1BenWBXA9WXwEDr1McyZr5GxQ9kFQwKhq5BJfgP7SeYrQ4HLo2qHF6mzcts7dbfFXk6MyMzQeMsS4vaLFLKQ5wGLCQ1ANOLcFggacy57xpa1rxilHaoJzw52YPey3Fd96PFkC6gBtBNGN5U9SMNVVb8a7gVJw63yc78NITb5Q3l4ZpSRKfd+uJi7xbhTXIymtOeSv+2uF+nBer/VYDj/sOuVfKUg==')
    question.check(env)

from regression_labs.handed import use_handed_test
use_handed_test(globals())
