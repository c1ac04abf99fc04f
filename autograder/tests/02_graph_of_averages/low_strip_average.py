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
    question = unpack('eNrtnFFr2zAQx7/K4Ze9pCFynHYdjDHWx+1tsIcQimqrkagiGUmJG0a/+062UxK3pWMPo6rvpY2TO9/d37+TJTlkucxKrnU2WWZecieqbJKfr/BI2+baB6fqa74Tjq9FNNHKh/Y/D8LFF098X3CdH9mw1WryO2vkPvuUfYXW8IOH3hSUB2sgSAGeb/CPqgTYW5gB96CCh/sJ3GwDGIEncxAsfhIk7zyKxVkl1k4I0MqIafawWv1LssWRzfytJ3usbPHWk2VHNouUkj1PidmLlJT9+NaTzY9sLlPCgM1SGrsYSwkElqfUY2yeFLdFUtkukuqypG5k7CKpMSGpWxm7TInbfJaStjlL6e6Q50lpm9SKLE9qSZb/13vZ6rChEIM+4NEyU5vaupBNMhdtvVfWXGt+46elFOWdxw9+oAO/E1l0rlTZ7kaEba37SoZVz9AulmQwYawpSGXufMwqHKrC8pwArhu+97A1VcxcdlliuNrZGy026Pozlh0FAfRl00VUoxQmYJgjt9MyOz3aaGhtbABvo2ICQ++7s00xCK92qhR9DLvjGrS1bZq90o0UBhWOJwlbZ2LEulW/so2Zwi8pXHwtOpdK8Y01Faztlx6KXqD8LwRCbf0zlQyk6Aqy5tmaG6lKCRvlPSYaDTaqqnSLShiIeFL9dyw6vh8OKkSQ4B4+w1k0havHArmXeOoYDXytVXSxXkBtlUEMUV2j94Pai9drt3hVvLQ2dFEeO2RYeWO3GtVVO7TBK9VgihykWuNVgH1HfO87aTsDD+EWQyuzhlLbbTW45hGk+DY45YWfwkGH2FJ9SadKHJrn9W75Jm2M8kyzzKlZqFleahb2DptlwH9B/BP/I+afxv9X+C9GzH/+/vnPiX/i/yX+5zT+j55/RuM/8U/zf9osovXvKPmf0/r3PfNPDwuI/zHPf4h/Wv+OmX+a/9D6d8z7P8Q/zX9o/5/4J/7Huf4l/mn+Q/Mf4p/4p/0f4p+ef9H3H4h/Gv/H8/yX+Kf9f1r/Ev/EP33/gfin/U/6/hvxT+vf8ax/afyn+c+Y+af5P+3/jHn+Q/zT/J9+LOXkx1KuRKnbWtHhD5X+so4=')
    question.check(env)

