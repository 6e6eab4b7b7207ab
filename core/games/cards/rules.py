"""The rules of Cards."""

from collections.abc import Sequence
from typing import NamedTuple

from core.errors import IllegalMoveError, ImpossiblePositionError, UnreadableMoveError
from core.model.deal import LARGEST_VALUE, Row
from core.model.position import FIRST, Board, BySide, Step, add_for_side, rival
from core.model.rules import Limits, RowRules
from core.translation import quoted, tr

LEFT = "L"
RIGHT = "R"


class CardPosition(NamedTuple):
    """A position of Cards. Cards count from 0, and those from `start` up to but not including `end` are left."""

    deal: Row
    start: int
    end: int
    banked: BySide = (0, 0)
    turn: int | None = FIRST

    @property
    def cards_left(self) -> int:
        return self.end - self.start

    def moves(self) -> list[str]:
        """Return L and R, or only L for the last card, or nothing once no card is left."""
        if self.cards_left == 0:
            return []
        if self.cards_left == 1:
            return [LEFT]
        return [LEFT, RIGHT]

    def read(self, text: str) -> str:
        """Return the move for a typed L or R, in either case. The last card is always L.

        Raises UnreadableMoveError for any other text, and IllegalMoveError if the game is over.
        """
        if text not in ("L", "R", "l", "r"):
            raise UnreadableMoveError(tr("{text} is not a move. Write L or R.", text=quoted(text)))
        if self.turn is None:
            raise IllegalMoveError(tr("The game is over."))
        if self.cards_left == 1:
            return LEFT
        return LEFT if text in ("L", "l") else RIGHT

    def cell_taken_by(self, move: str) -> int:
        return self.start if move == LEFT else self.end - 1

    def value_taken_by(self, move: str) -> int:
        return self.deal.values[self.cell_taken_by(move)]

    def play(self, move: str) -> "CardPosition":
        """Return the position after the mover has banked the card at one end. Taking the last card ends the game."""
        deal, start, end, banked, turn = self
        assert turn is not None
        if move == LEFT:
            value = deal.values[start]
            start += 1
        else:
            end -= 1
            value = deal.values[end]
        next_turn = rival(turn) if start < end else None
        return CardPosition(deal, start, end, add_for_side(banked, turn, value), next_turn)

    def values_taken_by(self, moves: Sequence[str]) -> list[int]:
        """Return the value of the card that each move takes, when the moves are played in order."""
        cells_by_move = {LEFT: iter(range(self.start, self.end)), RIGHT: reversed(range(self.start, self.end))}
        values = self.deal.values
        return [values[next(cells_by_move[move])] for move in moves]

    def skip_ahead(self, moves: list[str]) -> tuple["CardPosition", bytes] | None:
        """Play many moves at once, and return the position and each move's side.

        Return None if any move is not a plain L or R, or if the moves reach the last card.
        """
        if self.turn is None or len(moves) >= self.cards_left:
            return None
        if not set(moves) <= {LEFT, RIGHT}:
            return None
        other = rival(self.turn)
        values = self.values_taken_by(moves)
        banked = add_for_side(self.banked, self.turn, sum(values[::2]))
        banked = add_for_side(banked, other, sum(values[1::2]))
        start = self.start + moves.count(LEFT)
        end = self.end - moves.count(RIGHT)
        turns = bytes([self.turn, other]) * (len(moves) // 2 + 1)
        return CardPosition(self.deal, start, end, banked, turns[len(moves)]), turns[: len(moves)]

    def board(self) -> Board:
        """Return the position as a Board whose span is the cards that are left."""
        return Board(self.deal, range(self.start, self.end), self.banked, self.turn)


class CardRules(RowRules[CardPosition]):
    limits = Limits(fewest_cells=1, most_cells=1_000_000, least_value=-LARGEST_VALUE)
    tie_break = -1  # A tie goes to the second side.
    takes_every_cell = True

    def start(self, deal: Row) -> CardPosition:
        return CardPosition(deal, 0, len(deal))

    def _set_up(self, deal: Row, board: Board) -> CardPosition:
        """Return the position with the board's span of cards. Raises ImpossiblePositionError if no side is to move."""
        if board.turn is None:
            raise ImpossiblePositionError(tr("Cards are left, so one side must be to move."))
        return CardPosition(deal, board.span.start, board.span.stop, board.banked, board.turn)

    def step(self, position: CardPosition, move: str) -> Step:
        """Return the move as a Step whose origin and target are both the card that it takes."""
        cell = position.cell_taken_by(move)
        return Step(move, cell, cell)

    def move_between(self, position: CardPosition, origin: int | None, target: int) -> str:
        """Return L if `target` is the leftmost card, and otherwise R."""
        return LEFT if target == position.start else RIGHT
