"""What can be wrong with a user's input. Each message is a sentence fit to show."""


class FloeError(Exception):
    """`hint` names command-line options, so the window leaves it out."""

    def __init__(self, message: str, hint: str = "") -> None:
        super().__init__(message)
        self.hint = hint


class UnreadableMoveError(FloeError):
    """Not a move in this game's notation."""


class IllegalMoveError(FloeError):
    """Well written, but against the rules here."""


class ImpossiblePositionError(FloeError):
    """A row or a set-up that the game does not allow."""


class FileError(FloeError):
    """A file or a text that cannot be read, or a file that cannot be written."""
