"""A position as one line of text: `floe:fish 1 3 2 2 3 2 1; moves @2 @5`. Its parts are the .floe format's keys."""

from core.errors import FileError
from core.files import floe_format
from core.files.comments import without_comments
from core.files.decoding import FIXED_SPACE, tidy
from core.games.catalog import GAMES
from core.model.document import Document
from core.model.editing import trimmed
from core.model.fields import Fields, value_of_word, wrong_value
from core.model.game import AnyGame
from core.model.position import Position
from core.model.record import Record
from core.translation import tr

MOST_WORDS = 2_500_000  # room for a million values and their million moves


def write(game: AnyGame, record: Record, ply: int | None = None) -> str:
    """The deal, the set-up and the moves up to `ply`, or else to the cursor."""
    deal = trimmed(record.start.board()).deal
    parts = {key: str(value) for key, value in list(game.notation.deal_fields(deal).items())[1:]}
    parts = {game.id: game.notation.deal_text(deal), **parts, **floe_format.setup_fields(game, record.start)}
    texts = {key: value if isinstance(value, str) else " ".join(map(str, value)) for key, value in parts.items()}
    texts["moves"] = " ".join(record.moves_to(record.ply if ply is None else ply))
    return "floe:" + "; ".join(f"{key} {text}" for key, text in texts.items() if text)


def of_position(game: AnyGame, position: Position) -> str:
    """With no moves that lead to it."""
    return write(game, Record(position))


def load(line: str) -> Document:
    text = without_comments(tidy(line)).replace(FIXED_SPACE, " ").strip().removeprefix("floe:")
    if sum(map(text.count, " \t\n;")) > MOST_WORDS:
        raise FileError(tr("It holds far more than a game can: a row has at most 1,000,000 numbers."))
    (game_id, *deal), *parts = [words for part in text.split(";") if (words := part.split())] or [[""]]
    if (game := GAMES.get(game_id)) is None:
        raise wrong_value("game", game_id)
    deal_key, *option_keys = game.notation.deal_keys
    fields: Fields = floe_format.new_fields(game) | {deal_key: game.notation.deal_of_words(deal)}
    fields["moves"] = [move for key, *words in parts if key == "moves" for move in words]
    for key, *words in parts:
        if key != "moves":
            values = [value_of_word(word) for word in words]
            is_of_deal = key in option_keys
            holder = fields if is_of_deal else fields.setdefault("setup", {})
            holder[key] = values[0] if len(values) == 1 and (is_of_deal or key == "turn") else values
    return floe_format.document_of(fields)
