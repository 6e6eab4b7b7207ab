"""Reading a command's FILE argument."""

import gc
import sys

from core.cli.streams import print_message, write_to_stderr
from core.errors import FileError, FloeError
from core.files.disk import read_file, read_stream
from core.files.reader import Contents, SavedGame, read
from core.files.text.inputs import Reading
from core.model.fields import Fields
from core.model.game import AnyGame
from core.translation import join_sentences

_STANDARD_INPUT = "-"


def read_input(path: str, game: AnyGame, layout: str | None = None, board_options: Fields | None = None) -> Contents:
    """Return what the file at `path` holds, or for "-" what standard input holds. Bare numbers are read as `game`.

    `board_options` are the sides and penguins for a Hex board. Raise a FileError that starts with the input's name.
    """
    # Reading makes no garbage, and looking for some would take a third of a large file's time.
    gc.disable()
    try:
        if path == _STANDARD_INPUT:
            return read(_read_standard_input(), game, "", layout, options=board_options)
        return read(read_file(path), game, path, layout, options=board_options)
    except FloeError as error:
        raise FileError(f"{input_name(path)}: {error}", error.hint) from None
    finally:
        gc.freeze()
        gc.enable()


def input_name(path: str) -> str:
    """Return what a message calls the input: its path, or "standard input"."""
    return "standard input" if path == _STANDARD_INPUT else path


def print_notice(path: str, contents: Contents) -> None:
    """Print on standard error what the reader assumed or skipped, if anything.

    Call this after the last check of the input, so that bad input gets only one message.
    """
    if isinstance(contents, SavedGame) and contents.notice:
        print_message(f"{input_name(path)}: {contents.notice}")
    elif isinstance(contents, Reading) and contents.notice:
        print_message(join_sentences(contents.notice, contents.hint))


def _read_standard_input() -> bytes:
    """Return all of standard input, after a prompt if that is a terminal. Raise FileError if it cannot be read."""
    if sys.stdin is None:
        raise FileError("It is closed.")
    if sys.stdin.isatty():
        write_to_stderr("Type the row, then press Enter and Ctrl+D (on Windows, Ctrl+Z and Enter).\n")
    return read_stream(sys.stdin.buffer)
