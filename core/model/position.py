"""Sides, boards and positions. A side is FIRST or SECOND, and a move is its text in the game's notation."""

from abc import abstractmethod
from collections.abc import Mapping
from typing import NamedTuple, Protocol, Self

from core.model.deal import Deal

FIRST, SECOND, NOBODY = 0, 1, 2
SIDES = (FIRST, SECOND)
SIDE_IDS = ("first", "second")
HOLE = "holes"  # the mark on a tile that has been taken


class Marks(Mapping[int, str]):
    """Marks that may be too many to walk through or copy: a long row can have a million holes."""

    pieces: Mapping[int, str]  # all but the holes

    @abstractmethod
    def ice(self, size: int) -> bytes:
        """For each of that many cells, 0 if it is a hole and otherwise 1."""

    @abstractmethod
    def with_marks(self, changes: Mapping[int, str | None]) -> "Marks":
        """None clears a cell."""

    @abstractmethod
    def shifted(self, cell: int, by: int) -> "Marks":
        """The marks from `cell` on move one place up or down, onto cells that are clear."""


class Board(NamedTuple):
    """A position as it looks. Unlike a position it may be impossible, as in the middle of an edit."""

    deal: Deal
    span: range  # the cells that are still there
    marks: Mapping[int, str]  # what stands on a cell, by one of the game's `marks`
    banked: tuple[int, int]
    turn: int | None
    tiles_taken: tuple[int, int] = (0, 0)  # only where they settle a tie

    @property
    def pieces(self) -> Mapping[int, str]:
        """The marks that are not holes."""
        if isinstance(self.marks, Marks):
            return self.marks.pieces
        return {cell: mark for cell, mark in self.marks.items() if mark != HOLE}

    def owners(self) -> bytearray:
        """The side that stands on each cell, or NOBODY."""
        owners = bytearray([NOBODY]) * len(self.deal)
        for cell, mark in self.pieces.items():
            owners[cell] = SIDE_IDS.index(mark)
        return owners

    def side_at(self, cell: int) -> int | None:
        mark = self.marks.get(cell)
        return SIDE_IDS.index(mark) if mark in SIDE_IDS else None


class Position(Protocol):
    """Immutable and hashable."""

    @property
    def deal(self) -> Deal: ...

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


class Step(NamedTuple):
    """A move with its cells."""

    move: str
    origin: int | None  # None for a piece that comes from off the board
    target: int


def lead(side: int, margin: int) -> int:
    """A margin as `side` sees it; also the reverse."""
    return margin if side == FIRST else -margin


def bank(banked: tuple[int, int], side: int, amount: int) -> tuple[int, int]:
    return (banked[0] + amount, banked[1]) if side == FIRST else (banked[0], banked[1] + amount)
