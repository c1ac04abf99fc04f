from otter.test_files import test_case

OK_FORMAT = False

name = "lowest_weight_gap"
points = 1
all_or_nothing = True

@test_case(points=None, hidden=False)
def test_lowest_weight_gap(env):
    from regression_labs.checks import unpack
    question = unpack('eNqFUd1ugyAUfheujQEBxV0vewlDCMWTloyiAV3TNH33IZmpbul6BZzv75xD1yGjnUNFh+JJB+hRUcv0cMMF4qQuYI+nSR31uDCcjVM+9QRhufyW4idSPzsnixs6zNb1UQ0evT1EXN6llKt9ut3u6dUhex6HkPJQgGOAGO3gldOHWJoTmM+YgI8hnNGifEZdKucImaND0NfULC5rJnCDMSWctpwxUVS4xI2grCZC8Fa0rJIvXKMbRlA/zi95xmZeb01e3zSPDtbWNtsjOXVFI+iQJu2Vs35Hq3Y0A35KZZWTEshKvoVHp71fYRWXPyorTllFMG0Ya9umJrvUdbBNIN33NYcvuGYKLinGbSMEoQ3huK4E/+uVht94Mfnvah9/+w7GZUkSfAM/KNxh')
    question.check(env)

from regression_labs.handed import use_handed_test
use_handed_test(globals())
