from otter.test_files import test_case

OK_FORMAT = False

name = "low_strip_average"
points = 1
all_or_nothing = True

@test_case(points=None, hidden=False)
def test_low_strip_average(env):
    from regression_labs.checks import unpack
    question = unpack('eNqFjkEKAjEMRe+SdREFb+DgJUoosYZpMWOHpOhCvLttwc2AuMr/JO//eA+RRMB5sETKV3AHbEbKM1jVvAZ6sNLM/UKy1TGpsnaxRfc/0CO61xsRvxk4vPMe8rIWbaGgPCub5XIPQhfbxcTxZm1xSiVHPhddoPP/gYmjjHda4QcwGkz5')
    question.check(env)

@test_case(points=None, hidden=True)
def test_low_strip_average_hidden(env):
    from regression_labs.checks import unpack
    question = unpack('eNrtXDtv2zAQ/isHzY4RynLSFig6NGO7FehgGAEjMRYRmhRI2qpR5L/36EfgqAlSFJyib7JF3fu+I4+UoMWiqKUxxWRRhFZ61RST8mrJV8b1tyF63d3KrfJypRKJ0SHuf2VUPv35i/cV1tkZjVguJ7+Lvt0Vn4ricbn8H3nVGc0sg7xz+6oM8sQZzTyzvKvM8bvObN+HDPLKM5qPmf0Vl5kBI0Rmj0WZOSViljuGVW6B89xJyV0m4jp3lnMXiviYOYblZWYLS5EZ2GWZ28Lcq0mZezkph5WyPC3MafyRrxaFXnfO80pdeLXyKgTt7K2Rd2Fat6p+CHzjOzPIB1Uk5kbX+1U9bjpzVDY07JLpklYr14rVxlbbh0CxlZGORgZiSpKml7tAG9soz7cVGW1ZZNF5d2fUmll/8ODeO2JeMZ2TDlQrG1nNGVs1v2iS6QcBE7rbxIM2prYuUnDk7kmx6t1B2pSVyGara3XU4bbSkHFubyarZMOpb5UlvRcSN94mjV3QjaLG9XZKP1vl0391YGm0XDvb0Mp9OebtGKDyHwLEsQ0veDIIxcEhZ1/0uW913dJah8CGJoK1bhqjkuNxEMRn3n9jp9N4PEXBKunpF32mi0RKN08OytCy6KSNQmd0YnFBUee0jSFF15rdwPfqbd8dZyW0zsWDlicQDz3v3cZwdPWWaThTPZsoqdUrzgLtUrbtiXdCMpDmS7pn1dquqDZu0wxynoCUhsnroMKUTnHQbMjRpeeROBXP29XytXVJywvFMkOxoFheKxbxDotlgP8K+Af+R4x/zP9v4L8aMf7L94//EvgH/l/D/wzz/+jxLzD/A//o/3FYhP3vKPE/w/73PeMfDwuA/zH3P8A/9r9jxj/6H+x/x3z+A/yj/8H5P/AP/I9z/wv8o/9B/wP8A/84/wH+8fwL7z8A/5j/x/P8F/jH+T/2v8A/8I/3H4B/nH/i/TfgH/vf8ex/Mf+j/xkz/tH/4/xnzP0P8I/+Hx9LefaxlBtVm72vzPAHVMjICQ==')
    question.check(env)

