"""The one exception that the command line shows without a traceback."""


class UserError(Exception):
    """Something that the user can mend. The text names the thing, the cause and the next step."""
