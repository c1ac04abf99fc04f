from otter.test_files import test_case

OK_FORMAT = False

name = "tightest_cloud"
points = 1
all_or_nothing = True

@test_case(points=None, hidden=False)
def test_tightest_cloud(env):
    from regression_labs.checks import unpack
    check = unpack('eNptU8Fq3DAQ/ZXBF++CarZpQyEQSkkvOeTUQg/bJYzlsSVWljaSvCaE/HtHkt1saH0wHo/evPdmRvt9FRR66iqxO4j9vpKuo0pUHfUQKcTHqAeVP6RxU7che97e/LbAT+/dCJ4GTyFoZx8NtqGRiuQxgB5Pzke4U05LEvCgQ8QjFdzTxOUYALdLflO/J6kFfBTwcnWz4ja1J+wCeIbsAANYB0FijOT5bP3Ncsb1nOocpWSEkdBenGrgPoIOEBWBcS4wVQJwGAh6N3nIxKFJ5b57HLggzvhcPO4E9NoniCVIf9F2CWtzPccvJvilMILC04ks87icao1rv9ZbAZ8urLgzeY/stthprrOFuEYZmNVwtQAIUZsooJ3YQPbAvTOG//fM585osuYfFIFQqsVV8cRJbjVo1jl5K7Js6cYTjxuUm/mgtm90zOWpSWo//9N4SwNGfabU+5nwmCh3zZfrtaeK5/fW08Jup7ElH1bpYTGly4DSscRvGZYd3C3CShu49KyjytGHFC4NzgNO2KAHC1KhHagYm/+muU2GMIk1PDDu/6vg7PNt/XPFsUwPA/sptTrtSaaNTGsSOGTvVtIy/IuDeU1ZMe/J9v0ul73Pt4Mvz38uTiVeXg+Hwx875yai')
    check(env)

