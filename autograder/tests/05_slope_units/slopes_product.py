from otter.test_files import test_case

OK_FORMAT = False

name = "slopes_product"
points = 1
all_or_nothing = True

@test_case(points=None, hidden=False)
def test_slopes_product(env):
    from regression_labs.checks import unpack
    question = unpack('eNqNU8Fq3DAQ/ZVBl15ck40LhV56aAq95NRADosJWnm2EitrhCTHXUr+vTPWdrMuCcnJsjTz9N6bp+1WGe29arYqW51wUE3Xy4+niPkhJhomU+TYu1y/umCSxf991y/1XV8UbPq++aNme1Rf1HdtLCzF4DIkKG7EDBqSLo6A9vDzJjegwwDFIpSZ6kkGo4NB36qnvu//sRLcJ/7bKjdGSnytSvgrYc6OwoPXu9wai+aQ+eCWG/QBlTQPrkorU/TI/F4QdcV1wjroEZl2mVLICyXvAkKiKXCRYrk7jyMX3FldYKbJD7BDyARuf1YgLRlmTAgUKgJLXOCOoJddf4TZYmBD2JUNUIKPm5Yv0MOjM0LgdvLFRS4TUPwdPSVMH/KCX72vrhkao0BKGRvBXTC7YgHFd4psZVg8fFbfva3esNwi0yKewUr2DxG1kL5qu677vB5dJQbjmTvxmnl4ntBK3X1yBSvHUzYCcNrGLIlIK0zORwv34nZNxEn3LDtMw+O+fF0L/PSO8VoXDjIQBpGLpuBYLwfmuFJ7Ed4BI4aB+YXnhgZ2U4Eo2cgQkW0JXF8TLkusu0sBWA5A4Di8PuULB9mOE4BorTecrZYzGLEkZyqP8yN5+1V8syQ3v6/4Bo1f7GP0v1VrcdU=')
    question.check(env)

