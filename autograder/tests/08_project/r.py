from otter.test_files import test_case

OK_FORMAT = False

name = "r"
points = 1
all_or_nothing = True

@test_case(points=None, hidden=False)
def test_r(env):
    from regression_labs.checks import unpack
    question = unpack('eNqNU01v2zAM/SuETm3hGU63rsOA3nLZoehlO8VGy8icLUSRMkmOFxT576XkJlC/thgwLFGPfO9R9GIhJGotioXwPTpqRfGt4Y2LEa18SF8MlAKvodcMfRutONoUj8LgmsT3WEoEq8mhkbyvyqqqZvvmWF+0GJA/Gpek7/8eVzvRZEVnTSFuGY8rOqtFp7bkIfQEXtsN1aKAWjx2NuxBZXGwv2FnBwdaGSpg7JXsoUcPg1HBl5xWG3h+avGT06R1jtivsiYBjZ2wBaBpuQyzLimMRAY+zVJsFstAEnSTSM+inwKe7RwWu/Pz2rw24MD/GaK/9wykk+ggvNRVTuC5ZXHhAFMBdhQyKe7i4pIZsd0qSXDDCb88pVIBl5rgIap8SA5Sh8JoJ6W+hB+pa+x/y8Q9mo7amLkuwA2GV6wQjR/JAXaooqD8+q/ya/va8CTsm+Z43dM+jo1ab6yL9++oc+Q9W7tnBb6UPcmV54NbdCtlujQHrZJpFsOw0RST4su+ssZ81HiR2E+gm25H/AvNkYzxf9A0D+/KP3BlrbpMMg+AnCUDfX4Bmupnx1+mTie200zfmbvRzOMfeBp+TlInLmZ6Avnqa3A=')
    question.check(env)

