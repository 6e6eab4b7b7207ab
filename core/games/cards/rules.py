"""The rules of Cards. Cards count from 0, and those from `start` up to `end` are left."""

from itertools import cycle, islice
from typing import NamedTuple

from core.errors import IllegalMoveError, ImpossiblePositionError, UnreadableMoveError
from core.model.deal import LARGEST, Row
from core.model.position import FIRST, Board, BySide, Step, added, rival
from core.model.rules import Limits, RowRules
from core.translation import quoted, tr

LEFT, RIGHT = "L", "R"


class CardPosition(NamedTuple):
    deal: Row
    start: int
    end: int
    banked: BySide = (0, 0)
    turn: int | None = FIRST

    def moves(self) -> list[str]:
        return [LEFT, RIGHT][: self.end - self.start]

    def read(self, text: str) -> str:
        if text not in ("L", "R", "l", "r"):
            raise UnreadableMoveError(tr("{text} is not a move. Write L or R.", text=quoted(text)))
        if self.turn is None:
            raise IllegalMoveError(tr("The game is over."))
        return LEFT if text in "Ll" or self.end - self.start == 1 else RIGHT

    def card_of(self, move: str) -> int:
        return self.start if move == LEFT else self.end - 1

    def play(self, move: str) -> "CardPosition":
        row, start, end, banked, turn = self
        assert turn is not None
        banked = added(banked, turn, row.values[self.card_of(move)])
        start, end = (start + 1, end) if move == LEFT else (start, end - 1)
        return CardPosition(row, start, end, banked, rival(turn) if start < end else None)

    def skip_ahead(self, moves: list[str]) -> tuple["CardPosition", bytes] | None:
        """Unless they reach the last card."""
        row, start, end, banked, turn = self
        if turn is None or len(moves) >= end - start or set(moves) - {LEFT, RIGHT}:
            return None
        ends = {LEFT: iter(range(start, end)), RIGHT: reversed(range(start, end))}
        taken = [row.values[next(ends[move])] for move in moves]
        banked = added(added(banked, turn, sum(taken[::2])), rival(turn), sum(taken[1::2]))
        *movers, turn = islice(cycle((turn, rival(turn))), len(moves) + 1)
        return CardPosition(row, start + moves.count(LEFT), end - moves.count(RIGHT), banked, turn), bytes(movers)

    def board(self) -> Board:
        return Board(self.deal, range(self.start, self.end), self.banked, self.turn)


class CardRules(RowRules[CardPosition]):
    limits = Limits(fewest=1, most=1_000_000, least=-LARGEST)
    tie_break = -1
    takes_every_cell = True

    def start(self, deal: Row) -> CardPosition:
        return CardPosition(deal, 0, len(deal))

    def _set_up(self, deal: Row, board: Board) -> CardPosition:
        if board.turn is None:
            raise ImpossiblePositionError(tr("Cards are left, so one side must be to move."))
        return CardPosition(deal, board.span.start, board.span.stop, board.banked, board.turn)

    def step(self, position: CardPosition, move: str) -> Step:
        return Step(move, position.card_of(move), position.card_of(move))

    def move_between(self, position: CardPosition, origin: int | None, target: int) -> str:
        return LEFT if target == position.start else RIGHT
