from otter.test_files import test_case

OK_FORMAT = False

name = "mother_to_child"
points = 1
all_or_nothing = True

@test_case(points=None, hidden=False)
def test_mother_to_child(env):
    from regression_labs.checks import unpack
    question = unpack('eNqFUc2OgyAQfhfOxqhVlD1v+hKGEIsTITsVAnhq+u470jR1N7vpiRm+n+EbxpHpCZEVI4tmCjCzopXUXF0yEFRyShuL846jjSmfU4KwF7+F1Z/CdUOUxY1dNmqjciv7eElO8i6lfJpTdbtTNzJ79S7QNBZgCRCjdavC6RJLbUB/RQLOLlzZrvyPSjcRnYd3JLtSHA0+ZeJsdQ6ZNo9AaA6h4kzMquRtPQjRi6ZuelEPeVFP4mPWYRu1PMIG7GKSWiZPSCnqphoaLipRDe2JH4mv5xy8mh9eaFdQngB6KwVhBe/LruvJqOO9EAN/0N/v8BM05gH0B98PC6rd')
    question.check(env)

from regression_labs.handed import use_handed_test
use_handed_test(globals())
