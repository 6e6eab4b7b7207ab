"""A command's FILE argument."""

import sys
from typing import TYPE_CHECKING

from core.errors import FileError, FloeError
from core.files.disk import read_file, read_stream
from core.files.reader import read
from core.files.text.rows import Reading
from core.games.catalog import AnyGame

if TYPE_CHECKING:
    from core.model.document import Document


def read_input(path: str, game: AnyGame, layout: str | None = None) -> "Document | Reading":
    try:
        if path != "-":
            return read(read_file(path), game, path, layout)
        if sys.stdin is None:
            raise FileError("It is closed.")
        if sys.stdin.isatty():
            print("Type the row, then press Enter and Ctrl+D (on Windows, Ctrl+Z and Enter).", file=sys.stderr)
        return read(read_stream(sys.stdin.buffer), game, "", layout)
    except FloeError as error:
        raise FileError(f"{'standard input' if path == '-' else path}: {error}", error.hint) from None
