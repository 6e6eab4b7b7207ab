"""The rules of Cards. Cards count from 0, and those from `start` up to `end` are left."""

from typing import NamedTuple

from core.errors import IllegalMoveError, ImpossiblePositionError, UnreadableMoveError
from core.model.deal import Row
from core.model.position import FIRST, Board, bank
from core.translation import quoted, tr, tr_later

NAMES = (tr_later("Kaneki"), tr_later("Touka"))
LEFT, RIGHT = "L", "R"


class CardPosition(NamedTuple):
    deal: Row
    start: int
    end: int
    banked: tuple[int, int] = (0, 0)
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
        banked = bank(banked, turn, row.values[self.card_of(move)])
        start, end = (start + 1, end) if move == LEFT else (start, end - 1)
        return CardPosition(row, start, end, banked, 1 - turn if start < end else None)

    def board(self) -> Board:
        return Board(self.deal, range(self.start, self.end), {}, self.banked, self.turn)


def set_up(board: Board) -> CardPosition:
    if board.turn is None:
        raise ImpossiblePositionError(tr("Cards are left, so one side must be to move."))
    assert isinstance(board.deal, Row)
    return CardPosition(board.deal, board.span.start, board.span.stop, board.banked, board.turn)
