"""The library's own exception. It is apart from the judge, which is slow to import."""


class GraderFault(BaseException):
    """A failure of ours. Not an `Exception`, which Otter would take for a wrong answer."""
