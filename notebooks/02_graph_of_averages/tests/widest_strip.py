from otter.test_files import test_case

OK_FORMAT = False

name = "widest_strip"
points = 1
all_or_nothing = True

@test_case(points=None, hidden=False)
def test_widest_strip(env):
    from regression_labs.checks import unpack
    check = unpack('eNqNk01v2zAMhv8K4YtTQAuSbt2AAj31POywATtkQcFYdCREljyJqWcU/e+jZOdjHTDMFxsW+b58SHGzqZLBSLpSq63abKomaKpUpakFpsRPg9X5lTjafkH++eb+hwd52hg6iLSPlJIN/snhLi0bQ80hge36EBkeTbANKfhsE+OBpryfR5GTBHiYzxf1tUWtYK3g5fb+lLWo2VgvomyQIYdGsAnQDTgm2BEzRUmqvxkaYU8MiQm1pahgd2TJIqBfHBEaY52O5KEJHU3l9wLuOYETBkCvpw9nD1TymnDsHS2z+leapAy69p0UwQY4wPp2CY+hyzLltJc+2ibTiRxDI+LSHggtfLwr+p/ulvWNgvf/oIPSBskXTR9sGme4S/3WA16FgrZte8JFOXumiHvKrh36MTfr1JLs4t/EtDQUwmsObbELXheIC3EBWS1XE4qwZ5QP/4Ei9tRL4Vl6H7E32e/7VUCQchz2ClKAZPLVyQ6Mzp1HlCc7V13q6I6NKYIJu0tvplkx9W+HVca9hmM/jU0VgwF5FuEhAGVgUT5XKXyvCgYzPtRffCPXSOzHuecmOJ1K6CCfIoA7Jzf9nJu73jqcQbKDVKfzXxcSi/KfyzAtTlkv2b2/9q5SL6/b7fY3i11EBQ==')
    check(env)

