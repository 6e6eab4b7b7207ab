"""Reads what is typed into the window's row field, and says where a mistake in it is."""

import re
from typing import NamedTuple

from core.errors import FloeError, ImpossiblePositionError
from core.files.puzzle_set import PuzzleSet
from core.files.reader import SavedGame, read, read_cell_value
from core.files.text.inputs import Reading
from core.files.text.layouts import BARE
from core.model.game import AnyGame, RowGame
from core.translation import join_sentences, quoted, tr

_WORD = r"[^\s,;\[\]]+"
_RUN_OF_DIGITS = r"\s*\d{4,}\s*"  # It is most likely a row that lacks its spaces.


class Mistake(NamedTuple):
    """What is wrong with a typed text."""

    message: str
    characters: range = range(0)  # These are the places of the word at fault, if one word is.
    is_unfinished: bool = False  # Typing on may put it right, as it does for a row that is still too short.


def read_typed(text: str, game: AnyGame) -> SavedGame | Reading | PuzzleSet:
    """Return what one line of text holds, or raise FloeError.

    It is read as a pasted text is, except that its first number is never a count, and that a row of bare numbers
    stays with the row game that it was typed for.
    """
    data = text.encode(errors="replace")
    options = game.notation.options_for_typed_deal(text)
    contents = read(data, game, layout=BARE, any_game=True, options=options, is_pasted=True)
    if isinstance(game, RowGame) and not isinstance(contents, SavedGame):
        return read(data, game, layout=BARE, is_pasted=True)
    return contents


def locate_mistake(text: str, game: AnyGame, error: FloeError) -> Mistake:
    """Return the mistake for which `read_typed` has raised that error."""
    if isinstance(error, ImpossiblePositionError):
        lacks_spaces = isinstance(game, RowGame) and re.fullmatch(_RUN_OF_DIGITS, text)
        advice = tr("Put spaces between the numbers.") if lacks_spaces else ""
        return Mistake(join_sentences(str(error), advice), is_unfinished=True)
    if isinstance(game, RowGame):
        return _first_bad_word(text, game, error) or Mistake(str(error))
    return Mistake(str(error))


def _first_bad_word(text: str, game: AnyGame, error: FloeError) -> Mistake | None:
    """Return the first word that is no value and that the error quotes, or None if the error is about no word."""
    for word in re.finditer(_WORD, text):
        if quoted(word[0]) not in str(error):
            continue
        try:
            read_cell_value(word[0], game)
        except FloeError as fault:
            is_sign_of_next_number = word[0] == "-" and word.end() == len(text)
            return Mistake(str(fault), range(*word.span()), is_unfinished=is_sign_of_next_number)
    return None
