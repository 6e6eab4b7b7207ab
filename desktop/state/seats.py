"""What each side's card says."""

from collections.abc import Container
from typing import NamedTuple

from core.model.document import Document
from core.model.game import AnyGame
from core.model.position import Board
from core.model.seating import HUMAN
from core.translation import tr


class Seat(NamedTuple):
    name: str
    role: str  # who plays it, and whether it is out
    score: int
    is_to_move: bool
    has_won: bool


def player_title(game: AnyGame, player: str) -> str:
    return tr("Person") if player == HUMAN else tr("Computer, {level}", level=game.opponents[player].title)


def seats_at(document: Document, board: Board, winners: Container[int]) -> list[Seat]:
    """The board may be a draft with more sides than the document, or fewer."""
    words = document.words
    return [
        Seat(words.side(side), _role(document, board, side), score, board.turn == side, side in winners)
        for side, score in enumerate(board.banked)
    ]


def _role(document: Document, board: Board, side: int) -> str:
    if board.holes and board.pieces and not board.cells_of(side):
        return tr("Stuck")
    if not document.is_played or side not in document.sides:
        return ""
    own_name = document.game.words.side(side)
    return player_title(document.game, document.player(side)) if document.words.side(side) == own_name else own_name
