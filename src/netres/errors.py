"""The one error that users are meant to read."""


class NetresError(Exception):
    """A failure whose one-line message names the cause and, where it can, the cure."""
