from otter.test_files import test_case

OK_FORMAT = False

name = "always_standard"
points = 1
all_or_nothing = True

@test_case(points=None, hidden=False)
def test_always_standard(env):
    from regression_labs.checks import unpack
    check = unpack('eNq1U8Fu2zAM/RXCFyeAYMTrdinQw9Aeu1N3y4KUsWhLiCx5kmwvKPrvo+RkaYsddlkOAUTzke89ktttERR6koXY7MR2WzROUiEKSS1ECnGPZsZT2IeIVqKXK7LT+vaHBf613vXgqfMUgnZ2b/AQqkZRcwyg+8H5CPfK6YYEfNNc4EgL7ufIhRkAd+fvq/JDl1LAJwEv9e0FuCqj0pbrRoURLmkwWh0DP90AHK4ZVn6FCc1I0KCFA0HvPCWQhRqeHhbKURHgRB47qhLk0bljwqd4q32I0Gs5sCk2giLdqQjafmhalWsBN//Gr+cEQGZjTGp37yw3j9p20DCxjkLubMf+QD4A+5IJ/tJBgHULLZ7RQBU8uiFoSRIGz7Yl5XgCcw5Wb4rDc2q6R+/xtKqzmzcCvmzWzwKYG2Ouknl8o4kCMlVip1JCejw9ZJWf36rk/4VuzmydPz+kRrvYb6nDqCc6z0EnRZTEu/kPcCGB0NLM7ti0PSFPbBiNuZbHg5vSCHkiyo2Bwv+R+CpgVqe78vt1L5hv43qWusmpSQFvzyVYJwBG4txcfhnzTJ73af1+x5d7yFfDV/W3iyrEy+tut/sN5uAzlA==')
    check(env)

