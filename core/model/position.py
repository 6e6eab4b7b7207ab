"""Sides, boards and positions. Sides count from 0, and a move is its text in the game's notation."""

from collections.abc import Iterable, Mapping
from types import MappingProxyType
from typing import NamedTuple, Protocol, Self, TypeVar

from core.errors import FloeError
from core.model.deal import Deal
from core.model.holes import NO_HOLES, Holes
from core.translation import sentences, tr

FIRST, SECOND = 0, 1
NOBODY = 255  # in place of a side, where there is a byte for each cell
SIDE_IDS = ("first", "second", "third", "fourth")
HOLE = "holes"  # the mark on a tile that has been taken; a piece's mark is its side's id
BySide = tuple[int, ...]


class Board(NamedTuple):
    """A position as it looks. Unlike a position it may be impossible, as in the middle of an edit."""

    deal: Deal
    span: range  # the cells that are still there
    banked: BySide = (0, 0)
    turn: int | None = FIRST
    pieces: Mapping[int, int] = MappingProxyType({})  # the side that stands on a cell
    holes: Holes = NO_HOLES
    tiles_taken: BySide = ()  # empty unless they settle a tie

    @property
    def sides(self) -> range:
        return range(len(self.banked))

    def cells_of(self, side: int) -> list[int]:
        return sorted(cell for cell, owner in self.pieces.items() if owner == side)

    def marked(self, mark: str) -> Iterable[int]:
        return self.holes if mark == HOLE else self.cells_of(SIDE_IDS.index(mark))

    def mark_at(self, cell: int) -> str | None:
        if cell in self.pieces:
            return SIDE_IDS[self.pieces[cell]]
        return HOLE if cell in self.holes else None

    def owners(self) -> bytearray:
        """The side that stands on each cell, or NOBODY."""
        owners = bytearray([NOBODY]) * len(self.deal)
        for cell, side in self.pieces.items():
            owners[cell] = side
        return owners


class Position(Protocol):
    """Immutable and hashable."""

    @property
    def deal(self) -> Deal: ...

    @property
    def banked(self) -> BySide: ...

    @property
    def turn(self) -> int | None:
        """None once the game is over. Turns need not alternate."""

    def moves(self) -> list[str]:
        """Every legal move."""

    def read(self, text: str) -> str:
        """The legal move that `text` names, spelt as `moves` spells it. Raises if it is unreadable or illegal."""

    def play(self, move: str) -> Self:
        """`move` must come from `moves` or `read`."""

    def skip_ahead(self, moves: list[str]) -> tuple[Self, bytes] | None:
        """The position after many plain moves, and who made each. None if they must be read and played one by one."""

    def board(self) -> Board: ...


P = TypeVar("P", bound=Position)


class Step(NamedTuple):
    """A move with its cells."""

    move: str
    origin: int | None  # None for a piece that comes from off the board
    target: int


def added(numbers: BySide, side: int, amount: int) -> BySide:
    totals = list(numbers)
    totals[side] += amount
    return tuple(totals)


def has_two_sides(position: Position) -> bool:
    return len(position.banked) == 2


def require_two_sides(position: Position, refusal: str) -> None:
    """`refusal` is a sentence on what needs them."""
    if not has_two_sides(position):
        reason = tr("With {number}, no margin says which move is best.", number=len(position.banked))
        raise FloeError(sentences(refusal, reason))


# Only for two sides


def rival(side: int) -> int:
    return 1 - side


def margin_of(totals: BySide) -> int:
    first, second = totals
    return first - second


def lead(side: int, margin: int) -> int:
    """A margin as `side` sees it; also the reverse."""
    return margin if side == FIRST else -margin
