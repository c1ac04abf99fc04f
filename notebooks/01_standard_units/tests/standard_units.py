from otter.test_files import test_case

OK_FORMAT = False

name = "standard_units"
points = 2
all_or_nothing = True

@test_case(points=None, hidden=False)
def test_standard_units(env):
    from regression_labs.checks import unpack
    question = unpack('eNqFjkEKQjEMRO+SdRG9g7copcQ0/l+srSTtSry7acGNCK6SyfBm4j0QlgLOg+4onMCdwhQda0JJcdTcddola18TO8tcvrnjL86Oz1cI4RMQlnbeQ74/mlgiCG/CqrnVWPCiB9qZboYCtSHK8ToqdXNhhvynzkxlPWStb87WTPg=')
    question.check(env)

