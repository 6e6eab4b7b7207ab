"""What every game on a row offers.

A side is FIRST or SECOND. A move is its text in the game's notation. A margin is the first side's final total minus
the second's under best play, whoever is to move.
"""

from collections.abc import Callable, Mapping, Sequence
from typing import Generic, NamedTuple, Protocol, Self, TypeVar

from core.cancelling import Monitor
from core.errors import ImpossiblePositionError
from core.model.row import LARGEST, Row
from core.model.scanner import first_outside
from core.translation import tr

FIRST, SECOND, NOBODY = 0, 1, 2
SIDE_IDS = ("first", "second")


class Board(NamedTuple):
    """A position as it looks. Unlike a position it may be impossible, as in the middle of an edit."""

    row: Row
    span: range  # the part of the row that is still there
    marks: Mapping[int, str]  # what stands at an index, by one of the game's `marks`
    banked: tuple[int, int]
    turn: int | None


class Position(Protocol):
    """Immutable and hashable."""

    @property
    def row(self) -> Row: ...

    @property
    def banked(self) -> tuple[int, int]: ...

    @property
    def turn(self) -> int | None:
        """None once the game is over. Turns need not alternate."""

    def moves(self) -> list[str]:
        """Every legal move."""

    def read(self, text: str) -> str:
        """The legal move that `text` names, spelt as `moves` spells it. Raises if it is unreadable or illegal."""

    def play(self, move: str) -> Self:
        """`move` must come from `moves` or `read`."""

    def board(self) -> Board: ...


class BestLine(NamedTuple):
    moves: Sequence[str]
    totals: tuple[int, int]
    owners: bytes  # who takes each tile or card from here on: a side, or NOBODY


class Limits(NamedTuple):
    fewest: int
    most: int
    least: int  # of one value; the greatest is LARGEST


P = TypeVar("P", bound=Position)


class Game(NamedTuple, Generic[P]):
    """One game's facts and functions. Its names are untranslated."""

    id: str
    title: str
    sides: tuple[str, str]
    piece: str
    pieces: str
    limits: Limits
    usual_size: int
    usual_values: tuple[int, int]
    sample: tuple[int, ...]
    tie_winner: int | None
    judge_prints: str
    judge_has_cases: bool
    marks: Mapping[str, str]  # what a set-up can put on the row: id and name
    start: Callable[[Row], P]
    set_up: Callable[[Board], P]
    margin: Callable[[P, Monitor], int]
    solve: Callable[[P, Monitor], tuple[int, str | None]]  # the margin, and the most natural of the best moves
    best_line: Callable[[P, Monitor], BestLine]
    greedy_moves: Callable[[P], list[str]]
    describe: Callable[[P, str], str]  # a move in words
    explain: Callable[[P, str], str]  # why the suggested move is good

    def side_name(self, side: int) -> str:
        return tr(self.sides[side])

    def winner(self, margin: int) -> int | None:
        return self.tie_winner if margin == 0 else FIRST if margin > 0 else SECOND

    def result(self, margin: int) -> str:
        """In words: "Blue wins by 4"."""
        winner = self.winner(margin)
        if winner is None:
            return tr("A draw")
        if margin == 0:
            return tr("{side} wins on a tie", side=self.side_name(winner))
        return tr("{side} wins by {lead:,}", side=self.side_name(winner), lead=abs(margin))

    def check_size(self, size: int) -> None:
        fewest, most, _ = self.limits
        if size < fewest:
            text = tr("{game} needs at least {limit:,} {pieces}, and this row has {size:,}.")
            limit = fewest
        elif size > most:
            text = tr("{game} takes at most {limit:,} {pieces}, and this row has {size:,}.")
            limit = most
        else:
            return
        pieces = tr(self.piece if limit == 1 else self.pieces)
        raise ImpossiblePositionError(text.format(game=tr(self.title), limit=limit, pieces=pieces, size=size))

    def value_fault(self, value: int) -> str:
        """What is wrong with a value, as the end of a sentence; empty if nothing is."""
        if value < 0 == self.limits.least:
            return tr("is negative, and {game} takes no negative numbers", game=tr(self.title))
        if not self.limits.least <= value <= LARGEST:
            return tr("is outside the limits of {least:,} to {most:,}", least=self.limits.least, most=LARGEST)
        return ""

    def check_row(self, row: Row) -> None:
        self.check_size(len(row))
        index = first_outside(row.values, self.limits.least, LARGEST)
        if index >= 0:
            fault = self.value_fault(row[index])
            text = tr("The value of {piece} {number} {fault}.", piece=tr(self.piece), number=index + 1, fault=fault)
            raise ImpossiblePositionError(text)


def lead(side: int, margin: int) -> int:
    """A margin as `side` sees it; also the reverse."""
    return margin if side == FIRST else -margin


def bank(banked: tuple[int, int], side: int, amount: int) -> tuple[int, int]:
    return (banked[0] + amount, banked[1]) if side == FIRST else (banked[0], banked[1] + amount)
