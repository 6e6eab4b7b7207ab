"""What each side's card says."""

from collections.abc import Container
from typing import NamedTuple

from core.model.document import Document
from core.model.game import AnyGame
from core.model.position import Board
from core.model.seating import HUMAN
from core.translation import tr


class Seat(NamedTuple):
    """The contents of one side's card."""

    name: str
    roles: tuple[str, ...]  # They say who plays the side or that it is out, from the fullest wording to the shortest.
    score: int
    is_to_move: bool
    has_won: bool


def player_title(game: AnyGame, player: str) -> str:
    """Return "Person" for a human player, and otherwise "Computer" with its level."""
    if player == HUMAN:
        return tr("Person")
    return tr("Computer, {level}", level=game.opponents[player].title)


def seats_for(document: Document, board: Board, winners: Container[int]) -> list[Seat]:
    """Return a seat for each side of the board, which may be a draft with more or fewer sides than the document."""
    words = document.words
    return [
        Seat(
            name=words.side_name(side),
            roles=_role_wordings(document, board, side),
            score=score,
            is_to_move=board.turn == side,
            has_won=side in winners,
        )
        for side, score in enumerate(board.banked)
    ]


def _role_wordings(document: Document, board: Board, side: int) -> tuple[str, ...]:
    """Return the ways to word the line under a side's name, the fullest first, or none if no line is needed."""
    is_stuck = board.holes and board.pieces and not board.cells_of(side)
    if is_stuck:
        return (tr("Stuck"),)
    if side not in document.sides:
        return ()
    game = document.game
    match = document.match
    player = match.player(side)
    own_name = match.seating.shown_names[side]
    if player != HUMAN:
        level = game.opponents[player].title
        if side not in match.resigned:
            return player_title(game, player), level
        name = own_name or tr("A person")
        return tr("{name} resigned; {level} plays on", name=name, level=level), tr("{name} resigned", name=name)
    if own_name:  # It stands in place of the side's usual name, which moves to this line.
        return (game.words.side_name(side),)
    if match.is_played_to_win:
        return (player_title(game, player),)
    return ()
