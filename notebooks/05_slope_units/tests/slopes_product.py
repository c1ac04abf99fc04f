from otter.test_files import test_case

OK_FORMAT = False

name = "slopes_product"
points = 1
all_or_nothing = True

@test_case(points=None, hidden=False)
def test_slopes_product(env):
    from regression_labs.checks import unpack
    check = unpack('eNptU01rGzEQ/SuPvawN6hLXhUIg9NAWesmphRxsE2RpnBXWSltJ260J+e8dSU5iQ/e0aGbevA9ps2liLwPpRtzsxGbTKK+pEY2mAxLF9BitHyk+jsHrSaUFuT/L260Df4fgBwR6ChSj8e7Ryn3sVE/qGGGG0YeEr703igTuTUzySHXu98S4PIC7c33RXi9pBT4KPK9uX+cWbZqCi0g9wRpHCH5ymtvaX71MmP1kNfaE6GEOpSvNvnRGzBQI3tVBAVlQTpDl1J4w9+QQYCJW8AEfVh3jbpv7ySYzcj2j0d/R+kChjQW4smUsp6H8MGas3MZG8BRmk3qQVD38mHV222YpsL5Qo5h+irzVO0VZxo9MspC46dbr9eeK/Sqk7sPwRslD4sl7DU3SwrL/mXT7EEyiurmMwDjOMAwR/sDol5A/v8UOD9k8JZmDPauZ8wmzsHRIX1pm/ekyg964Y7aPezLO5AyL4OIpL//+vlbTSE7zVvfeJ7CfEsacW8RIrNVxfzIDC8u/VE9LA3pOyXFmRdVVEhd2sLjzYGZekd98yzUMlIJRdX/XLl8E6zvdXTI1OYRKQiJITitbxeZcB1Aq8WwVI13f43rny8vgh/OfR9OI55fdbvcPZUEseg==')
    check(env)

