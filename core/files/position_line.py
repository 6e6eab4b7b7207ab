"""A position as one line of text: `floe:fish 1 3 2 2 3 2 1; moves @2 @5`. Its parts are the .floe format's keys."""

import re

from core.errors import FileError
from core.files import floe_format
from core.files.decoding import FIXED_SPACE, tidy
from core.games.catalog import AnyGame
from core.model.document import Document
from core.model.record import Record
from core.translation import quoted, tr

_MOST_WORDS = 2_100_000


def write(game: AnyGame, record: Record) -> str:
    """The row, the set-up and the moves up to the cursor."""
    parts = {game.id: record.start.row.values, **floe_format.setup_fields(game, record.start)}
    parts["moves"] = [record.line.move(ply) for ply in range(1, record.ply + 1)]
    texts = {key: value if isinstance(value, str) else " ".join(map(str, value)) for key, value in parts.items()}
    return "floe:" + "; ".join(f"{key} {text}" for key, text in texts.items() if text)


def load(utf8: bytes) -> Document:
    text = tidy(utf8).replace(FIXED_SPACE, b" ").decode().strip().removeprefix("floe:")
    if sum(map(text.count, " \t\n;")) > _MOST_WORDS:
        raise FileError(tr("It holds far more than a game can: a row has at most 1,000,000 numbers."))
    parts = [words for part in text.split(";") if (words := part.split())] or [[""]]
    (game, *row), *others = parts
    setup: floe_format.Fields = {key: [_value(word) for word in words] for key, *words in others if key != "moves"}
    moves = [move for key, *words in others if key == "moves" for move in words]
    if len(setup.get("turn", ())) == 1:
        setup["turn"] = setup["turn"][0]
    fields = {"format": "floe", "version": 1, "game": game, "row": [_value(word) for word in row], "moves": moves}
    return floe_format.document_of({**fields, "setup": setup or None})


def _value(word: str) -> int | str:
    if word.isalpha():
        return word
    if not re.fullmatch(r"-?[0-9]{1,20}", word):
        raise FileError(tr("{text} is not a whole number within the limits.", text=quoted(word)))
    return int(word)
