"""Sides, boards and positions. Sides count from 0, and a move is its text in the game's notation."""

from collections.abc import Iterable, Mapping
from types import MappingProxyType
from typing import NamedTuple, Protocol, Self, TypeVar

from core.errors import FloeError
from core.model.deal import Deal
from core.model.holes import NO_HOLES, Holes
from core.translation import join_sentences, tr

FIRST = 0
SECOND = 1
NOBODY = 255  # This stands for no side, where there is a byte for each cell.
SIDE_IDS = ("first", "second", "third", "fourth")
HOLE = "holes"  # This is the mark on a tile that has been taken. A piece's mark is its side's id.
BySide = tuple[int, ...]  # a number for each side


class Board(NamedTuple):
    """A position as it looks. Unlike a position, a board may be impossible, as in the middle of an edit."""

    deal: Deal
    span: range  # the cells that are still there
    banked: BySide = (0, 0)
    turn: int | None = FIRST
    pieces: Mapping[int, int] = MappingProxyType({})  # for each occupied cell, the side that stands on it
    holes: Holes = NO_HOLES
    tiles_taken: BySide = ()  # empty unless the game settles a tie by the number of tiles

    @property
    def sides(self) -> range:
        return range(len(self.banked))

    def cells_of(self, side: int) -> list[int]:
        """Return the cells that the side's pieces stand on, in order."""
        return sorted(cell for cell, owner in self.pieces.items() if owner == side)

    def cells_marked(self, mark: str) -> Iterable[int]:
        """Return the cells that have `mark`, which is HOLE or a side's id, in order."""
        if mark == HOLE:
            return self.holes
        return self.cells_of(SIDE_IDS.index(mark))

    def mark_at(self, cell: int) -> str | None:
        """Return the id of the side that stands on the cell, or HOLE for a hole, or None for a free cell."""
        if cell in self.pieces:
            return SIDE_IDS[self.pieces[cell]]
        return HOLE if cell in self.holes else None

    def owners(self) -> bytearray:
        """Return a byte for each cell: the side that stands on it, or NOBODY."""
        owners = bytearray([NOBODY]) * len(self.deal)
        for cell, side in self.pieces.items():
            owners[cell] = side
        return owners


class Position(Protocol):
    """The state of a game between two moves. A position is immutable and hashable."""

    @property
    def deal(self) -> Deal: ...

    @property
    def banked(self) -> BySide:
        """The total that each side has taken so far."""

    @property
    def turn(self) -> int | None:
        """The side to move, or None once the game is over. Turns need not alternate."""

    def moves(self) -> list[str]:
        """Return every legal move."""

    def read(self, text: str) -> str:
        """Return the legal move that `text` names, spelt as `moves` spells it.

        Raise FloeError if the text is unreadable or the move is illegal.
        """

    def play(self, move: str) -> Self:
        """Return the position after `move`. The move is not checked, so it must come from `moves` or `read`."""

    def skip_ahead(self, moves: list[str]) -> tuple[Self, bytes] | None:
        """Play many simple moves at once, and return the position after them and the side that made each.

        Return None if the moves must be read and played one by one.
        """

    def board(self) -> Board:
        """Return the position as it looks, in the form that all games share."""


P = TypeVar("P", bound=Position)


class Step(NamedTuple):
    """A move with the cells that it goes from and to."""

    move: str
    origin: int | None  # None for a piece that comes from off the board
    target: int


def add_for_side(numbers: BySide, side: int, amount: int) -> BySide:
    """Return a copy of `numbers` with `amount` added to the number of `side`."""
    totals = list(numbers)
    totals[side] += amount
    return tuple(totals)


def has_two_sides(position: Position) -> bool:
    return len(position.banked) == 2


def require_two_sides(position: Position, refusal: str) -> None:
    """Raise FloeError if the game has more than two sides. `refusal` is the sentence that says what needs two."""
    if not has_two_sides(position):
        reason = tr("With {number}, no margin says which move is best.", number=len(position.banked))
        raise FloeError(join_sentences(refusal, reason))


# Only for two sides


def rival(side: int) -> int:
    """Return the other of the two sides."""
    return 1 - side


def margin_of(totals: BySide) -> int:
    """Return the first side's total minus the second's."""
    first, second = totals
    return first - second


def lead(side: int, margin: int) -> int:
    """Return a margin as `side` sees it, positive if that side is ahead. The same call turns a lead into a margin."""
    return margin if side == FIRST else -margin
