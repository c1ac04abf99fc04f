from otter.test_files import test_case

OK_FORMAT = False

name = "share_claim"
points = 1
all_or_nothing = True

@test_case(points=None, hidden=False)
def test_share_claim(env):
    from regression_labs.checks import unpack
    question = unpack('eNqFjsEKAjEMRP8l5yIK/oHiT4Sw1BhsMLWS7E38920X9qIHT5NheDNBBM5mkBCiZJcbpANtZmLLWkdmGvOqeRYfxze0/4GOlN4fItpoWn1CBK2v5r0OXO4uEdqek+Vr7LgIP6IHp9KU5dK8wuD/A2fpq+ORPrgAAB9Hrw==')
    question.check(env)

