from otter.test_files import test_case

OK_FORMAT = False

name = "coaching_gain"
points = 1
all_or_nothing = True

@test_case(points=None, hidden=False)
def test_coaching_gain(env):
    from regression_labs.checks import unpack
    question = unpack('eNqFUNFqxCAQ/BefQ9CcRtPncj8RgnjGS+T2NKihLcf9ezeBo6EU+uTKzOzMTt8TawBI1ZM8m+RGUjUDfmw0dvZh0pPxYUPB57K/pri0Db9l9A9ZWAGG6kEuq4cx6xjI24+ADc9hGF6rcXo88dcTf19iQi+S3JRczj4GDeaSazs7e8sInGO6k005eruHKusCDoGMJsHhekzIasqUkIIJ0VFOW7bf9WIuSAoFI111wUM0pobtiFrR5iS55JSJTnXqqJmSGR1etpCK1+KIuM+SjL7ujTS1YJK2ggvJGsWZ5EcmxA89pbgu6GjC5LacjEpF27ZjnHeKcXbkF393WZuswd8cfJFKoDWyBKWnEwoavlf4f2fvzsLeO3b+DQ0Knpk=')
    question.check(env)

from regression_labs.handed import use_handed_test
use_handed_test(globals())
