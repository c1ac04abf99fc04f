from otter.test_files import test_case

OK_FORMAT = False

name = "residual_sd"
points = 1
all_or_nothing = True

@test_case(points=None, hidden=False)
def test_residual_sd(env):
    from regression_labs.checks import unpack
    question = unpack('eNqFUVtLwzAU/ishILRQik6LbM/iL/CtCyVLzlzYaVJyUWTsv3vSOtspaPKQnHyXnEvbciURedXycJAeNK8aQYGHYHSS2AWdMTQhjqeM4PPlp+j2l8gmRFGd+C4Z1KFzlm9m+oM4CyEuxnQ7nSlquekH5+knsnolt2Cc7VDuQq0OoI6BgGfne56V31QtowzKgFVAUS+P0Env5cdfrAG8AhsNwshSTudXDXvWG60RunVTvElMEMrN1jJaW573ywEYunfwTFrN0kA+DKwOzO1ZJGxSs3Vzc3mZXOpJPll5iMlbNmdazOkUq7qpvkRlxRbA+nGBlLnSS6acurwoe9HmO3FV6gJZidxwro0a5xrTgHDtOXPvp1H9P5snUDhKSPAJt6zI2w==')
    question.check(env)

