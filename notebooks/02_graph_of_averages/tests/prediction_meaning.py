from otter.test_files import test_case

OK_FORMAT = False

name = "prediction_meaning"
points = 1
all_or_nothing = True

@test_case(points=None, hidden=False)
def test_prediction_meaning(env):
    from regression_labs.checks import unpack
    check = unpack('eNp1k0tr20AQx7/KoItsUEX6oKWBUEqhtIfeDD04Jqy1I+/i1Y66Dws35Lt3dqS4CU110Gtn/jO/eWy3VTQqoK6aq12z3VYdaayaSmMPCWO6G/nMdsmSvxtQeesPK/Sn9fWtB776QAMEPASMsZg4tY9tZ7A7RrDDSCHBF0O2wwZ+2JjUEWe/X5m12QFulvNV/W+guoG3Ddy/vn70XdXlHiEZBKNc/2qyOhnoKcgvDIECO9Wb5Rys7wxEdY5gaALl7BHFcmRinyLwo4XvCcbMH57A2cEm4LTYyAbojHWaLdsi+o0VknKuOIlINIzHGKC8lh/ltHyLG8derJRGDTEFO36q1w28eRFHnTCoA15YcszKwUm5jBz8tvrsLyYeWc9Tgj27QUfDwAmLZQtfcQLq58AlYh0vEEveivNzFPmVwKb2tlrQehUgj8KiafJ8ExVNXJkXUCByv5QWondPiXLwM9HffkKg7LVgbEp8y4XfU+bCcVuC/U2eKzfLNjAZyz0bbZmgQFOE/VnkBINxuDEHk6RrhpyOQHwaxHSG+SkCHbk8eNHBuTsixrWhHB5jFdg5nrb8dukCUz2UTM43MkqXCkodGGCuQMh+nv/3V6WYHz7KuGFsYfMcn3nJu/MyVEuMtl4/X4V5bWS5eP/+s3tVc/+w2+3+ANi5SgE=')
    check(env)

