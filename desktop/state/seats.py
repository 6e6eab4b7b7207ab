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
    roles: tuple[str, ...]  # who plays it or that it is out, from the fullest wording to the shortest
    score: int
    is_to_move: bool
    has_won: bool


def player_title(game: AnyGame, player: str) -> str:
    return tr("Person") if player == HUMAN else tr("Computer, {level}", level=game.opponents[player].title)


def seats_at(document: Document, board: Board, winners: Container[int]) -> list[Seat]:
    """The board may be a draft with more sides than the document, or fewer."""
    words = document.words
    return [
        Seat(words.side(side), _roles(document, board, side), score, board.turn == side, side in winners)
        for side, score in enumerate(board.banked)
    ]


def _roles(document: Document, board: Board, side: int) -> tuple[str, ...]:
    if board.holes and board.pieces and not board.cells_of(side):
        return (tr("Stuck"),)
    if side not in document.sides:
        return ()
    game, player = document.game, document.match.player(side)
    if side in document.match.resigned and player != HUMAN:
        name, level = document.match.seating.shown_names[side] or tr("A person"), game.opponents[player].title
        return tr("{name} resigned; {level} plays on", name=name, level=level), tr("{name} resigned", name=name)
    if player != HUMAN:
        return player_title(game, player), game.opponents[player].title
    if document.match.seating.shown_names[side]:
        return (game.words.side(side),)
    return (player_title(game, player),) if document.match.is_played else ()
