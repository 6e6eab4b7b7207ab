"""The one reader behind Open, drop, paste, the typed row and the command line."""

import re
from typing import TYPE_CHECKING, NamedTuple

from core.errors import FileError, FloeError
from core.files.decoding import decode, repairs, tidy
from core.files.text.rows import NumberText, Reading
from core.games.catalog import ROW_GAMES
from core.model.game import AnyGame
from core.model.row_game import AnyRowGame
from core.translation import quoted, tr

if TYPE_CHECKING:
    from core.model.document import Document


class SavedGame(NamedTuple):
    document: "Document"
    rewritable: bool  # a save may replace its file: that is .floe JSON, and every character was read as written
    notice: str = ""  # what the user must be told about how it was read


def read(
    data: bytes, game: AnyGame, name: str = "", layout: str | None = None, any_game: bool = False
) -> SavedGame | Reading:
    """A saved game, or else the rows of a text for `game`. With `any_game`, for another if only that can read it."""
    utf8, guessed = decode(data)
    name = name.lower()
    # The saved-game modules load only when needed: for a judge's file, start-up is most of the time.
    if re.match(rb"\s*floe:", utf8):
        from core.files import position_line

        return SavedGame(position_line.load(utf8), rewritable=False)
    if re.match(rb'\s*\{\s*"[A-Za-z_]', utf8) or (name.endswith(".floe") and utf8.lstrip().startswith(b"{")):
        from core.files import floe_format

        return _repaired_game(data) if guessed else SavedGame(floe_format.load(utf8), rewritable=True)
    text = NumberText(utf8, spreadsheet=name.endswith((".csv", ".tsv")))
    try:
        return text.read(ROW_GAMES[game.id], layout)
    except FloeError as error:
        for other in ROW_GAMES.values():
            if other is not game and (reading := _reading_or_none(text, other, layout)):
                if any_game:
                    return reading
                error.hint = f"{error.hint} It reads as {other.title}: for that game, add --game {other.id}.".strip()
        raise


def read_number(text: str, game: AnyGame) -> int:
    """One value, typed alone. Commas in it can only mark thousands."""
    digits = tidy(text.encode(errors="replace")).strip()
    if not re.fullmatch(rb"[-+]?(\d{1,24}|\d{1,3}(,\d{3}){1,6})", digits):
        raise FileError(tr("{text} is not a whole number.", text=quoted(text)))
    value = int(digits.replace(b",", b""))
    if fault := game.value_fault(value):
        raise FileError(f"{quoted(text)} {fault}.")
    return value


def _repaired_game(data: bytes) -> SavedGame:
    from core.files import floe_format

    notice = tr("The file is not valid UTF-8, so some characters in its comments or title may be wrong.")
    errors = []
    for utf8 in repairs(data):
        try:
            return SavedGame(floe_format.load(utf8), rewritable=False, notice=notice)
        except FloeError as error:
            errors.append(str(error))
    raise FileError(f"{errors[0]} {tr('It is not valid UTF-8.')}")


def _reading_or_none(text: NumberText, game: AnyRowGame, layout: str | None) -> Reading | None:
    try:
        return text.read(game, layout)
    except FloeError:
        return None
