"""The errors that a user's input can cause. Each message is a whole sentence that is fit to show."""


class FloeError(Exception):
    """The base of all errors that are shown to the user.

    `hint` is further advice for the command line. The window leaves it out, because it names options.
    """

    def __init__(self, message: str, hint: str = "") -> None:
        super().__init__(message)
        self.hint = hint


class UnreadableMoveError(FloeError):
    """A text that is not a move in the game's notation."""


class IllegalMoveError(FloeError):
    """A move that is well written, but against the rules in the current position."""


class ImpossiblePositionError(FloeError):
    """A deal or a set-up that the game does not allow."""


class FileError(FloeError):
    """A file or a text that cannot be read, or a file that cannot be written."""
