"""What is shown of each side, on its shore or its card."""

from collections.abc import Container
from typing import NamedTuple

from core.model.document import Document
from core.model.game import AnyGame
from core.model.position import Board
from core.model.record import Line
from core.model.seating import HUMAN
from core.translation import tr, tr_count


class Seat(NamedTuple):
    """The contents of one side's shore or card."""

    name: str
    roles: tuple[str, ...]  # They say who plays the side or that it is out, from the fullest wording to the shortest.
    score: int
    is_to_move: bool
    has_won: bool
    is_a_person: bool = True
    tiles: int | None = None  # This counts the tiles taken, in a game where they break a tie.
    last_takings: tuple[int, ...] = ()  # These are the values that the side took last, where they are shown.

    @property
    def is_cheered(self) -> bool:
        """Whether the side's win is a cause for joy, which a win of the computer is not."""
        return self.has_won and self.is_a_person

    def score_text(self) -> str:
        """Return the side's name with its whole score, and with any count of tiles."""
        text = tr("{side} has {score:,}", side=self.name, score=self.score)
        return text if self.tiles is None else f"{text}, {self.tiles_text()}"

    def tiles_text(self) -> str:
        """Return the count of tiles with its noun, or an empty text if the game does not count them."""
        return "" if self.tiles is None else tr_count("{count:,} tile", "{count:,} tiles", self.tiles)

    def description(self) -> str:
        """Return the whole score, and under it who plays the side, for a tooltip."""
        return "\n".join([self.score_text(), *self.roles[:1]])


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
            is_a_person=side not in document.sides or not document.match.is_computer(side),
            tiles=board.tiles_taken[side] if board.tiles_taken else None,
        )
        for side, score in enumerate(board.banked)
    ]


def with_last_takings(seats: list[Seat], game: AnyGame, line: Line, ply: int, most_plies: int) -> list[Seat]:
    """Return the seats with the values that each side took in the last `most_plies` moves up to a ply."""
    takings: list[list[int]] = [[] for _ in seats]
    first_ply = max(0, ply - most_plies)
    position = line.position(first_ply)
    for number in range(first_ply + 1, ply + 1):
        step = game.rules.step(position, line.move(number))
        if step.origin is not None:
            takings[line.mover(number)].append(position.deal[step.origin])
        position = position.play(step.move)
    return [seat._replace(last_takings=tuple(values)) for seat, values in zip(seats, takings, strict=True)]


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
    if match.seating.is_duel:
        return (tr("You"),)
    if match.is_played_to_win:
        return (player_title(game, player),)
    return ()
