"""The one error that the command line reports without a traceback."""


class BadInput(Exception):
    """Each line of its text names a cause and, where there is one, the file and line."""
