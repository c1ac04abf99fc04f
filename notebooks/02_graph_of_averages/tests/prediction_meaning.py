from otter.test_files import test_case

OK_FORMAT = False

name = "prediction_meaning"
points = 1
all_or_nothing = True

@test_case(points=None, hidden=False)
def test_prediction_meaning(env):
    from regression_labs.checks import unpack
    question = unpack('eNqVU8uO1DAQ/JVWLlyGaNlFILisEAjBgRsSh1GEPHHP2BrHHfkx0YD23yk789idXcRySfzo6u6qLi+XTa+caxbLJhoVWDeLmw6bEUvbJyv+58DKW78pIc7GVP8qcSiLS+z137A394Jedd3idzOZffO++W6YemOdDuzJekpGJYop2JFC9rQOMtCbK0pCb9/hvjccWyqgcxGykcS7PbBsA6kdB7Xhtrnruu7Yc6l4h92yscMoASSawJvAMZYunVrFFqn7bcTFNwDUlpsCLiUKv5RHx+j8CcpXiCt8vBoYhAo0llbIKLd+OVmdDK0l1CMOQaAbFJKV4+HAvwRWbhTVPpKRiZSzW66QEVV8ioRfS18TjRkbL+TsYBN4H1gfNWyRXemd7UsvX5Apod0CrsmiAXeOiZTX9aDcln2Fz/qXKKVZz1O4LTKeBbj+HwEOkzixzzErRzvlMj/Q4IM/hXpGYS+JVoBTL8MAhhXR0meeSNZzh6W1F/HsnJkgrNM7iVzsYtMjKdYqUB4rdy2Tx6cm0wJFn6BOER5T+kKB189QIAc/K3DPpEGy1xejR7/wrlpJxkQw92B/icdI5voLmoyFKUYLXwI/RVpVk8+0QR+T35hUbWHEaTwD3IYa+oD8j5qnF5cHX9PxPP2aE5JKDseSRZy5rLZYnYZ4e3xO/34/H42Uss8L/sS9qyIi+x/lbI9o')
    question.check(env)

