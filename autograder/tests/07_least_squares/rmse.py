from otter.test_files import test_case

OK_FORMAT = False

name = "rmse"
points = 2
all_or_nothing = True

@test_case(points=None, hidden=False)
def test_rmse(env):
    from regression_labs.checks import unpack
    question = unpack('eNqFTksOAjEIvQvrxugdvAUhk4o408hMDXRWxrtLmxgTN654j/cBROCsCgnBl2xyhXSiILa69KUWb2PmJtbBr/v4dQd8vojoE6PBEyKU9VEtesBkNnEvdZs0X/zAi/DdQ+C6m8t02zduoUIv+Z86C+t4I66+AUoQRKA=')
    question.check(env)

@test_case(points=None, hidden=True)
def test_rmse_hidden(env):
    from regression_labs.checks import unpack
    question = unpack('eNqFTksKAjEMvUvWRRwXintvEcJQY3SKnakknZV4d9OCCG5cJS/vF0TgmDMEBJuiygXCQA50NmnHnKz2GatoW37V2696Pxx3BwrPFxF9rNRxQIQ0P4p6FqjcVMxSWcYcz7bhSfhuTnBZ1WS8rgtXZ6GF/HedhHN/xVvfFThFeQ==')
    question.check(env)

